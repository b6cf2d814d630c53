import assert from "node:assert/strict"
import { writeFileSync } from "node:fs"
import { join } from "node:path"
import sharp, { type Sharp } from "sharp"
import { type Photo, PHOTO_SIZE } from "../../tools/games/sliding/pictures/reduce.ts"
import { scratch } from "../support/cli.ts"
import { loadPhoto } from "../support/photo.ts"

export const folder = scratch()

export type Painter = (x: number, y: number) => number[]

export function paint(width: number, height: number, colour: Painter): Sharp {
  const channels = colour(0, 0).length as 3 | 4
  const data = new Uint8Array(width * height * channels)
  for (let i = 0; i < width * height; i++) data.set(colour(i % width, Math.floor(i / width)), i * channels)
  return sharp(data, { raw: { width, height, channels } })
}

/** Hundreds of colours in smooth slopes, as in a photo. */
export const slopes: Painter = (x, y) => [40 + 1.5 * x, 30 + 1.5 * y, 160 - (x + y) / 2].map(Math.round)

let count = 0

/** The name has no extension, as the content alone must tell the format. */
export function save(bytes: Uint8Array | string): string {
  const path = join(folder, `sample ${count++} é`)
  writeFileSync(path, bytes)
  return path
}

export async function load(image: Sharp): Promise<Photo> {
  return loadPhoto(save(await image.toBuffer()))
}

export function colourAt({ palette, pixels }: Photo, x: number, y: number): number[] {
  const index = pixels[y * PHOTO_SIZE + x]
  return [...palette.subarray(3 * index, 3 * index + 3)]
}

/** The mean colour of a square, which is what the eye makes of dithering. */
export function meanAt(photo: Photo, left: number, top: number, side: number): number[] {
  const sum = [0, 0, 0]
  for (let y = top; y < top + side; y++)
    for (let x = left; x < left + side; x++) colourAt(photo, x, y).forEach((value, c) => (sum[c] += value))
  return sum.map(value => value / side ** 2)
}

export function gap(a: number[], b: number[]): number {
  return Math.max(...a.map((value, c) => Math.abs(value - b[c])))
}

export function assertExact(photo: Photo, expected: Painter): void {
  for (let y = 0; y < PHOTO_SIZE; y++)
    for (let x = 0; x < PHOTO_SIZE; x++)
      assert.deepEqual(colourAt(photo, x, y), expected(x, y), `at ${x},${y}`)
}
