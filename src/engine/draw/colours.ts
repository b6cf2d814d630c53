import { palette } from "../../device/screen"
import { ART } from "../../generated/flash"
import { Colour, PALETTE_BYTES } from "../../generated/formats"
import { artOffset } from "../core/art"

/** The interface's five colours. The other eleven belong to whatever is on screen. */
export { Colour }

export function usePalette(id: number): void {
  palette.blitAt(0, ART, artOffset(id), PALETTE_BYTES)
}
