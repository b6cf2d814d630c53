/** The interface's colours, which open every palette. Their order is that of `Colour` in src/engine/canvas.ts. */
export const INTERFACE_COLOURS: Record<string, string> = {
  night: "0c1020",
  white: "ffffff",
  grey: "9098b8",
  slate: "283050",
  gold: "ffd040",
}

/** 48 bytes of RGB: the interface's colours, then up to eleven others. */
export function encodePalette(own: string[]): Uint8Array {
  return Buffer.from([...Object.values(INTERFACE_COLOURS), ...own].join("").padEnd(96, "0"), "hex")
}
