// The canvas, read back from the panel's picture.
import { CANVAS_HEIGHT, CANVAS_WIDTH } from "../formats.ts"
import { from565, to565, type Picture } from "../virtual/panel.ts"

/** An 0xRRGGBB colour as a 16-bit panel shows it. */
export const shown = (rgb: number): number => from565(to565(rgb >> 16, (rgb >> 8) & 255, rgb & 255))
export const WHITE = 0xffffff
export const GOLD: number = shown(0xffd040)
export const NIGHT: number = shown(0x0c1020)

export class Screen {
  /** The 160x120 canvas, as 0xRRGGBB. */
  readonly pixels = new Int32Array(CANVAS_WIDTH * CANVAS_HEIGHT)

  constructor({ width, height, rgba }: Picture) {
    const scale = Math.floor(Math.min(width / CANVAS_WIDTH, height / CANVAS_HEIGHT))
    const left = (width - CANVAS_WIDTH * scale) >> 1
    const top = (height - CANVAS_HEIGHT * scale) >> 1
    for (let i = 0; i < this.pixels.length; i++) {
      const at =
        ((top + Math.floor(i / CANVAS_WIDTH) * scale) * width + left + (i % CANVAS_WIDTH) * scale) * 4
      this.pixels[i] = (rgba[at] << 16) | (rgba[at + 1] << 8) | rgba[at + 2]
    }
  }

  at(x: number, y: number): number {
    return this.pixels[y * CANVAS_WIDTH + x]
  }
}
