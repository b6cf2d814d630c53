import assert from "node:assert/strict"
import { existsSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { test } from "node:test"
import sharp from "sharp"
import { loadSprites, readArt } from "../../tools/compile/art/art.ts"
import { ArtBlob } from "../../tools/compile/art/blob.ts"
import { scratch } from "../support/cli.ts"

const folder = scratch()
const INKS = { ".": [9, 9, 9, 0], 1: [255, 255, 255, 255], 5: [119, 119, 119, 255], 6: [200, 30, 90, 255] }
const HERO = ["..66..", ".6116.", "655556", ".5..5.", "1....5", "15..66"]
const GREY_HERO = HERO.map(row => row.replaceAll("6", "5"))

const drawn = rows =>
  sharp(Buffer.from([...rows.join("")].flatMap(mark => INKS[mark])), {
    raw: { width: rows[0].length, height: rows.length, channels: 4 },
  })

async function flashData(source) {
  const context = {
    blob: new ArtBlob(),
    pictures: new Map(),
    colours: new Map(),
    shellPalette: ["707070", "c02060"],
  }
  const find = name => (existsSync(join(folder, name)) ? join(folder, name) : undefined)
  readArt(source, "my.art", context, await loadSprites(source, "my.art", find))
  return context.blob.literals()
}

const ASH = "palette P\n  ash 777777\n"
const BOTH = `${ASH}  rose c81e5a\n`
const pixels = (rows, indent = "  ") =>
  [`${indent}pixels 0 0`, ...rows.map(row => `${indent}  ${row}`)].join("\n")

await drawn(HERO).toFile(join(folder, "hero.png"))

for (const [kind, rows, save] of [
  ["RGBA", HERO, image => image.png()],
  ["indexed", HERO, image => image.png({ palette: true, colours: 16, dither: 0 })],
  ["interlaced", HERO, image => image.png({ progressive: true })],
  ["16-bit", HERO, image => image.toColourspace("rgb16").png()],
  ["zoomed", HERO, image => image.resize(48, 48, { kernel: "nearest" }).png()],
  ["grey", GREY_HERO, image => image.toColourspace("b-w").png()],
  ["16-bit grey", GREY_HERO, image => image.toColourspace("grey16").png()],
])
  test(`a sprite from a PNG is the same as in the art syntax: ${kind}`, async () => {
    await save(drawn(rows)).toFile(join(folder, `${kind}.png`))
    assert.deepEqual(
      await flashData(`${ASH}picture A\n  image 0 0 "${kind}.png"`),
      await flashData(`${rows === HERO ? BOTH : ASH}picture A\n${pixels(rows)}`),
    )
  })

test("a region, a sheet and an icon come from a PNG", async () => {
  const part = (x, y) => HERO.slice(y, y + 3).map(row => row.slice(x, x + 3))
  const tiles = [part(0, 0), part(3, 0), part(0, 3), part(3, 3)].map(
    rows => `  tile\n${pixels(rows, "    ")}`,
  )
  for (const [png, written] of [
    ['picture A\n  image 0 0 "hero.png" 3 0 3 3', `picture A\n${pixels(part(3, 0))}`],
    ['sheet S 3 "hero.png"', `sheet S 3\n${tiles.join("\n")}`],
    ['picture ICON\n  image 0 0 "hero.png"', `picture ICON\n${pixels(HERO)}`],
  ])
    assert.deepEqual(await flashData(BOTH + png), await flashData(BOTH + written))
})

test("a plain block is not taken for one zoomed pixel", async () => {
  const block = Array(8).fill("55555555")
  await drawn(block).toFile(join(folder, "block.png"))
  const picture = shape => flashData(`${ASH}picture A\n${shape}`)
  assert.deepEqual(await picture('  image 0 0 "block.png"'), await picture(pixels(block)))
  assert.deepEqual(await picture('  image 0 0 "block.png" zoom 4'), await picture(pixels(["55", "55"])))
})

test("a PNG that cannot be used is placed and explained", async () => {
  writeFileSync(join(folder, "cut.png"), (await drawn(HERO).png().toBuffer()).subarray(0, 70))
  const ten = Array.from({ length: 10 }, (_, i) => `  ink${i} 00000${i}\n`).join("")
  for (const [art, message] of [
    [
      `palette P\n${ten}sheet S 3 "hero.png"`,
      /my.art:12: .* lacks 2 .* room for 1 .* 777777, at pixel \(1, 2\)/,
    ],
    ['sheet S 3 "hero.png"', /my.art:1: "hero.png" needs a palette/],
    [`${ASH}sheet S 4 "hero.png"`, /my.art:3: this 6x6 PNG is not a whole number of 4x4 tiles/],
    [`${ASH}sheet S 3 "hero.png" zoom 2`, /my.art:3: the PNG is not at zoom 2/],
    [`${ASH}picture A\n  image 0 0 "hero.png" 4 4 3 3`, /my.art:4: 3x3 at \(4, 4\) is no part/],
    [`${ASH}sheet S 3 "gone.png"`, /my.art:3: there is no "gone.png"/],
    [`${ASH}sheet S 3 "cut.png"`, /my.art:3: cannot read .*cut.png as a PNG/],
  ])
    await assert.rejects(flashData(art), message)
})
