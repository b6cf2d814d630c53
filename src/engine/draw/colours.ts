import { palette } from "../../device/screen"
import { ART } from "../../generated/flash"
import { Colour, PALETTE_BYTES } from "../../generated/formats"
import { artOffset } from "../core/art"

/** The interface's five colours. The other eleven belong to whatever is on screen. */
export { Colour }

/** Whether the canvas shows a photo, which has the interface's colours among its own. @internal */
export let showsPhoto = false

/**
 * Takes all 16 colours from the start of a photo's bytes. `dim` could darken only some of them, so it
 * leaves them all, and the game veils the photo itself. @internal
 */
export function usePhotoPalette(photo: Buffer): void {
  showsPhoto = true
  palette.blitAt(0, photo, 0, PALETTE_BYTES)
}

export function usePalette(id: number): void {
  showsPhoto = false
  palette.blitAt(0, ART, artOffset(id), PALETTE_BYTES)
}
