import { hexToBytes } from "@noble/hashes/utils.js"
import { PALETTE_BYTES } from "../../formats.ts"

/** The interface's colours, which open every palette in this order. */
export const INTERFACE_COLOURS: Record<string, string> = {
  night: "0c1020",
  white: "ffffff",
  grey: "9098b8",
  slate: "283050",
  gold: "ffd040",
}

/** How many colours a palette holds beside the interface's. */
export const OWN_PLACES = 11

/** 48 bytes of RGB: the interface's colours, then up to eleven others. */
export function encodePalette(own: string[]): Uint8Array {
  return hexToBytes([...Object.values(INTERFACE_COLOURS), ...own].join("").padEnd(PALETTE_BYTES * 2, "0"))
}
