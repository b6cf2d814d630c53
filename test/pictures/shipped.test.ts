import assert from "node:assert/strict"
import { join } from "node:path"
import { test } from "node:test"
import sharp from "sharp"
import { listFiles } from "../../tools/disk/files.ts"
import { ROOT } from "../../tools/disk/paths.ts"
import { type Photo, PHOTO_SIZE } from "../../tools/games/sliding/pictures/reduce.ts"
import { loadPhoto } from "../support/photo.ts"
import { assertExact, gap, meanAt } from "./samples.ts"

const FOLDER = join(ROOT, "src", "games", "sliding", "pictures")
const names = listFiles(FOLDER)

/** Tiles are compared by 2x2 means, so that dithering alone makes no difference. */
function patches(photo: Photo, tile: number, across: number): number[][] {
  const side = PHOTO_SIZE / across
  const means: number[][] = []
  for (let y = 0; y < side; y += 2)
    for (let x = 0; x < side; x += 2)
      means.push(meanAt(photo, (tile % across) * side + x, Math.floor(tile / across) * side + y, 2))
  return means
}

test("at least three pictures ship, each with its own palette", async () => {
  const photos = await Promise.all(names.map(name => loadPhoto(join(FOLDER, name))))
  assert.ok(photos.length >= 3)
  assert.equal(new Set(photos.map(({ palette }) => palette.join())).size, photos.length)
})

for (const name of names) {
  const path = join(FOLDER, name)

  test(`${name} reaches the screen as drawn`, async () => {
    const rgb = await sharp(path).removeAlpha().raw().toBuffer()
    assert.equal(rgb.length, 3 * PHOTO_SIZE ** 2)
    assertExact(await loadPhoto(path), (x, y) => [0, 1, 2].map(c => rgb[3 * (y * PHOTO_SIZE + x) + c]))
  })

  for (const across of [3, 4, 5])
    test(`${name} at ${across}x${across}: any two tiles differ plainly over a quarter of their area`, async () => {
      const photo = await loadPhoto(path)
      const tiles = Array.from({ length: across ** 2 }, (_, tile) => patches(photo, tile, across))
      for (let a = 0; a < tiles.length; a++)
        for (let b = 0; b < a; b++) {
          const share = tiles[a].filter((mean, i) => gap(mean, tiles[b][i]) > 40).length / tiles[a].length
          assert.ok(share >= 0.25, `tiles ${b + 1} and ${a + 1} differ over ${Math.round(share * 100)}%`)
        }
    })
}
