import { palette, PALETTE_BYTES } from "../../device/screen"
import { ART } from "../../generated/flash"
import { artOffset } from "../core/art"

/** The interface's colours. The other eleven belong to whatever is on screen. */
export enum Colour {
  Night,
  White,
  Grey,
  Slate,
  Gold,
}

export const FIRST_OWN_COLOUR = Colour.Gold + 1

export function usePalette(id: number): void {
  palette.blitAt(0, ART, artOffset(id), PALETTE_BYTES)
}
