import assert from "node:assert/strict"
import { cpSync, existsSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { test } from "node:test"
import { crc32 } from "node:zlib"
import sharp from "sharp"
import { readArt } from "../../tools/compile/art/art.ts"
import { ArtBlob } from "../../tools/compile/art/blob.ts"
import { loadSprites } from "../../tools/compile/art/png-line.ts"
import { CLEAR } from "../../tools/compile/art/png.ts"
import { inPalette } from "../../tools/compile/art/sprite.ts"
import { scratch } from "../support/cli.ts"

const folder = scratch()
cpSync(new URL("../fixtures/sprites", import.meta.url), folder, { recursive: true })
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

/** What one line takes from its PNG, and the notices that it gives. */
async function taken(t, line) {
  const warn = t.mock.method(console, "warn", () => {})
  const [{ pixels }] = (await loadSprites(line, "my.art", name => join(folder, name))).values()
  const said = warn.mock.calls.map(call => call.arguments[0]).join("\n")
  warn.mock.restore()
  return { size: `${pixels[0].length}x${pixels.length}`, pixels, said }
}

test("no line is lost to its indentation", async () => {
  for (const tidy of [
    `${BOTH}picture A\n  rect 0 0 2 2 ash\n  box 3 3 4 4 rose\n${pixels(HERO)}\n  rect 9 9 1 1 ash`,
    `${BOTH}sheet S 6\n  tile\n    rect 0 0 2 2 ash\n    rect 3 3 1 1 rose\n  tile\n${pixels(HERO, "    ")}`,
    "sound S\n  C5:40\n  D5:40\n  E5:40",
  ]) {
    const lines = tidy.split("\n")
    const expected = await flashData(tidy)
    for (const [at, line] of lines.entries()) {
      if (!line.startsWith(" ")) continue
      for (const changed of [
        ` ${line}`,
        `\t${line}`,
        ...(/^ +[a-zC-E]/.test(line) ? [`\t${line.trim()}`] : []),
      ])
        assert.deepEqual(await flashData(lines.with(at, changed).join("\n")), expected, changed)
    }
  }
  await assert.rejects(flashData("picture A\n  rect 0 0 1 1 1\n    oops"), /my.art:3: expected rect/)
})

test("a zoom that is guessed is said, and plain tiles are not shrunk", async t => {
  for (const [line, size, notice] of [
    ['sheet T 8 "halves.png"', "32x32", /^my.art:1: .* zoom 1, which gives 16 tiles.* "zoom 4" for 1\.$/],
    ['sheet T 8 "halves.png" zoom 1', "32x32", /^$/],
    ['sheet T 8 "halves.png" zoom 4', "8x8", /^$/],
    ['sheet T 8 "halves.png" 16 16 16 16', "16x16", /^$/],
    ['sheet T 8 "flat-tiles.png"', "40x40", /^$/],
    ['sheet T 8 "piskel-x4-one-noisy-pixel.png"', "32x16", /zoom 4, which gives 8 tiles.* "zoom 1" for 128/],
    ['image 0 0 "piskel-x4-one-noisy-pixel.png"', "32x16", /zoom 4, .* "zoom 1" for 128x64/],
  ]) {
    const result = await taken(t, line)
    assert.equal(result.size, size, line)
    assert.match(result.said, notice)
  }
})

test("colours that differ by 1 in a channel are one, unless the palette names both", async () => {
  const paletteAfter = async (name, own) => {
    const sprites = await loadSprites(`image 0 0 "${name}"`, "my.art", () => join(folder, name))
    inPalette(sprites.get(1), own)
    return own.sort()
  }
  assert.deepEqual(await paletteAfter("piskel-noise.png", []), ["5b6ee1", "6abe30", "d95763"])
  assert.deepEqual(await paletteAfter("piskel-noise.png", ["da5763"]), ["5b6ee1", "6abe30", "da5763"])
  const row = (...colours) => ({ pixels: [Int32Array.from(colours)], left: 0, top: 0 })
  assert.deepEqual(inPalette(row(0x101010, 0x101011), ["101010", "101011"]), [[5, 6]])
  assert.deepEqual(inPalette(row(0x0000ff, 0x000100, 0x000102), []), [[5, 6, 7]])
})

test("a sheet may have gaps, whose colour takes no place", async () => {
  const tiles = ["5555", "5115", "1551", "5151"].map(marks => marks.match(/../g))
  const written = `${ASH}sheet S 2\n${tiles.map(rows => `  tile\n${pixels(rows, "    ")}`).join("\n")}`
  const between = ["55651", "55615", "66666", "15651", "51651"]
  for (const [name, rows] of Object.entries({
    between,
    after: [...between, "66666"].map(row => row + "6"),
  })) {
    await drawn(rows).toFile(join(folder, `${name}.png`))
    assert.deepEqual(await flashData(`${ASH}sheet S 2 "${name}.png" gap 1`), await flashData(written))
  }
  await assert.rejects(flashData(`${ASH}sheet S 8 "spaced.png"`), /my.art:3: .*35x17.* with: gap 1$/)
})

test("a transparent index outside the palette is clear, with a notice", async t => {
  const { pixels, said } = await taken(t, 'image 0 0 "ase-index255-outside.png"')
  assert.equal(pixels.flatMap(row => [...row]).filter(colour => colour === CLEAR).length, 134)
  assert.match(said, /^my.art:1: the transparent index .* is outside its palette/)
})

test("a huge PNG is refused from its header", async () => {
  for (const [side, rest, message] of [
    [4096, "", /my.art:3: "huge.png" is 4096x4096, and a sheet holds 255 tiles.* 16 million pixels/],
    [4096, "zoom 2", /my.art:3: a sheet holds 255 tiles, and this one has 65536/],
    [30000, "", /my.art:3: .* is 30000x30000, and a PNG may have as many pixels as 4096x4096/],
  ]) {
    // Its pixels are those of a small one, so decoding it would give another error.
    const png = await drawn(HERO).png().toBuffer()
    for (const at of [16, 20]) png.writeUInt32BE(side, at)
    png.writeUInt32BE(crc32(png.subarray(12, 29)), 29)
    writeFileSync(join(folder, "huge.png"), png)
    await assert.rejects(flashData(`${ASH}sheet S 8 "huge.png" ${rest}`), message)
  }
})
