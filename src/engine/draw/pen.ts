// The two natives that shapes, pictures and text are drawn with. They are looked up once, since a look-up by
// name costs as much as a small rectangle.
import { Image } from "@devicescript/graphics"
import { canvas } from "../../device/device"

type DrawRectangle = (x: number, y: number, width: number, height: number, colour: number) => void
type DrawMask = (mask: Image, x: number, y: number, colour: number) => void

/** `fill`, unmarked. */
export let rect: DrawRectangle
/** Draws a 1-bit image in a colour, unmarked. Of the VM's ways to draw an image, only this is both fast and right. */
export let drawMask: DrawMask

export function usePen(forRectangles: DrawRectangle, forMasks: DrawMask): void {
  rect = forRectangles
  drawMask = forMasks
}

export function usePlainPen(): void {
  usePen(canvas.fillRect, canvas.drawTransparentImage)
}
