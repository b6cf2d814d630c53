import { palette } from "../../device/screen"
import { ART } from "../../generated/flash"
import {
  COLOUR_GOLD,
  COLOUR_GREY,
  COLOUR_NIGHT,
  COLOUR_SLATE,
  COLOUR_WHITE,
  PALETTE_BYTES,
} from "../../generated/formats"
import { artOffset } from "../core/art"

/** The interface's colours. The other eleven belong to whatever is on screen. */
export enum Colour {
  Night = COLOUR_NIGHT,
  White = COLOUR_WHITE,
  Grey = COLOUR_GREY,
  Slate = COLOUR_SLATE,
  Gold = COLOUR_GOLD,
}

export function usePalette(id: number): void {
  palette.blitAt(0, ART, artOffset(id), PALETTE_BYTES)
}
