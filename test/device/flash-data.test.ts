import assert from "node:assert/strict"
import { writeFileSync } from "node:fs"
import { join } from "node:path"
import { test } from "node:test"
import sharp from "sharp"
import { labelFonts } from "../../tools/compile/label-fonts.ts"
import { setLabel } from "../../tools/compile/art/label.ts"
import { buildFirmware } from "../../tools/compile/build.ts"
import { listFiles } from "../../tools/disk/files.ts"
import { room } from "../../tools/games/sokoban/bench-levels.ts"
import { readCollection } from "../../tools/games/sokoban/levels/read.ts"
import { shown } from "../../tools/harness/screen.ts"
import { ROOT } from "../../tools/disk/paths.ts"
import { scratch } from "../support/cli.ts"
import { firmwareFor, Player } from "../support/player.ts"
import { loadPhoto } from "../support/photo.ts"
import { loadFonts } from "../support/screen.ts"

const PHOTO_BYTES = 7250
/** Just over what a 50x50 level takes in flash with one of these titles. */
const LEVEL_BYTES = 1415
const TITLES = ["Room", "Große", "Αίθουσα", "Склад", "仓库"]
const TITLE_BAR = [0, 0, 160, 14]
const UNDER_MAP = [42, 74, 160, 89]

const pictures = join(ROOT, "src", "games", "sliding", "pictures")
// The compiler stores equal literals once, so the added photo must differ from those that ship.
const ownPhoto = join(scratch(), "mirrored.png")
await sharp(join(pictures, listFiles(pictures)[0]))
  .flop()
  .toFile(ownPhoto)
const { imageLeft } = (await firmwareFor()).sizes
const count = Math.floor((imageLeft - PHOTO_BYTES) / LEVEL_BYTES)
const levels = Array.from(
  { length: count },
  (_, i) => `${room(50, 50, i + 1).rows.join("\n")}\nTitle: ${TITLES[i % TITLES.length]} ${i + 1}\n`,
)
const pack = join(scratch(), "full.xsb")
writeFileSync(pack, `Title: Старый склад\nAuthor: Søren 杨\n\n${levels.join("\n")}`)
const full = await buildFirmware({ content: { levels: [pack], picture: [ownPhoto] } })
const itemsOf = kind => full.items.filter(item => item.kind === kind)

async function assertShows(player, words, region = undefined) {
  const { bitmap } = await setLabel(labelFonts(loadFonts().text), words, 112)
  assert.ok(player.screen.findBitmap(bitmap, region), `the screen does not say "${words}"`)
}

test("the image is full, with more levels than one literal holds", () => {
  assert.ok(full.sizes.imageLeft < 2 * LEVEL_BYTES, `${full.sizes.imageLeft} bytes are left`)
  assert.ok(itemsOf("level pack").at(-1).bytes > 61_440)
})

test("every level of a full image shows under its title, and the last one plays", async () => {
  const player = new Player(full).open("soko").choose("Levels").wait(1000)
  for (const { path } of itemsOf("level pack")) {
    const { title, author, levels } = readCollection(path)
    if (author) await assertShows(player, author)
    await assertShows(player.play("a wait:300"), title, TITLE_BAR)
    for (const [i, level] of levels.entries()) {
      if (i > 0) player.tap("down", 40, 200)
      if (path === pack) await assertShows(player, level.title, UNDER_MAP)
      else assert.ok(player.screen.has(`${i + 1}`, [0, 15, 28, 109]), `level ${i + 1} is not listed`)
    }
    if (path !== pack) player.play("b down wait:100")
  }
  player.play("a wait:500 right pause wait:300").sees("Paused")
})

test("every photo of a full image shows whole", async () => {
  const player = new Player(full).start("sliding", "3x3").wait(200)
  for (const { path } of itemsOf("picture")) {
    const { palette, pixels } = await loadPhoto(path)
    const { screen } = player
    const colourOf = index => shown(Buffer.from(palette).readUIntBE(index * 3, 3))
    assert.ok(
      pixels.every((index, i) => screen.at(i % 120, Math.floor(i / 120)) === colourOf(index)),
      path,
    )
    player.play("right wait:200")
  }
})
