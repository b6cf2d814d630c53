// Tells pixel art from photos, and scales it with no blending.
import { flatten } from "./backdrop.ts"
import { ownColours, type Rgb } from "./colour.ts"

const MAX_COLOURS = 64

/** Judging an image takes all of it in memory. */
const MAX_ART_SIDE = 4800

/** A lossy format blurs the edges of enlarged pixels, so such a file counts only at its own size. */
export function mayBePixelArt(format: string, side: number, size: number): boolean {
  return side <= (format === "JPEG" || format === "HEIC" ? size : MAX_ART_SIDE)
}

/** Whether the colour changes only between rows, and between columns, that are at least `least` apart. */
function isInBlocks(pixels: Uint32Array, side: number, least: number): boolean {
  const isSpaced = (along: number, across: number): boolean => {
    // The blocks at the edges may have been cropped, so they are not measured.
    let lastChange = -least
    for (let line = 1; line < side; line++)
      for (let i = 0; i < side; i++) {
        const at = line * across + i * along
        if (pixels[at] === pixels[at - across]) continue
        if (line - lastChange < least) return false
        lastChange = line
        break
      }
    return true
  }
  return isSpaced(1, side) && isSpaced(side, 1)
}

/** A square of RGBA scaled to `size`, if it has few colours and is small or was enlarged from a small one. */
export function asPixelArt(rgba: Uint8Array, side: number, size: number): Rgb[] | undefined {
  const pixels = new Uint32Array(new Uint8Array(rgba).buffer)
  // Finer detail, such as a drawing's thin lines, would fall between the samples.
  if (side > size && !isInBlocks(pixels, side, Math.max(2, Math.floor(side / size)))) return undefined

  const source = (at: number): number => Math.floor(((at + 0.5) * side) / size)
  const samples = Uint32Array.from(
    { length: size * size },
    (_, i) => pixels[source(Math.floor(i / size)) * side + source(i % size)],
  )
  const colours = flatten(new Uint8Array(samples.buffer))
  return ownColours(colours).length <= MAX_COLOURS ? colours : undefined
}
