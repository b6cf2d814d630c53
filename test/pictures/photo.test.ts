import assert from "node:assert/strict"
import { join } from "node:path"
import { test } from "node:test"
import sharp, { type Sharp } from "sharp"
import { encodePalette } from "../../tools/compile/art/palette.ts"
import type { Photo } from "../../tools/games/sliding/pictures/reduce.ts"
import { ROOT } from "../../tools/disk/paths.ts"
import { loadPhoto } from "../support/photo.ts"
import { assertExact, colourAt, gap, load, meanAt, paint, type Painter, save, slopes } from "./samples.ts"

const CORNERS = [
  [200, 50, 50],
  [60, 160, 80],
  [50, 80, 160],
  [230, 210, 90],
]
const INTERFACE = [...encodePalette([]).subarray(0, 15)]

function quarters(width = 240, height = 240, colours = CORNERS): Sharp {
  return paint(width, height, (x, y) => colours[(x < width / 2 ? 0 : 1) + (y < height / 2 ? 0 : 2)])
}

function assertQuarters(photo: Photo, colours = CORNERS, tolerance = 10): void {
  assert.deepEqual([...photo.palette.subarray(0, 15)], INTERFACE)
  assert.equal(photo.palette.length, 48)
  assert.equal(photo.pixels.length, 120 * 120)
  colours.forEach((colour, i) => {
    const found = meanAt(photo, (i % 2) * 110, (i >> 1) * 110, 10)
    assert.ok(gap(found, colour) <= tolerance, `corner ${i} is ${found}, not ${colour}`)
  })
}

const KINDS: Record<string, (image: Sharp) => Sharp> = {
  PNG: image => image.png(),
  "indexed, interlaced PNG": image => image.png({ palette: true, progressive: true }),
  "16-bit PNG": image => image.toColourspace("rgb16").png(),
  "Display P3 PNG": image => image.withIccProfile("p3").png(),
  JPEG: image => image.jpeg(),
  "progressive JPEG": image => image.jpeg({ progressive: true }),
  WebP: image => image.webp(),
  GIF: image => image.gif(),
  TIFF: image => image.tiff({ compression: "lzw" }),
  "16-bit TIFF": image => image.toColourspace("rgb16").tiff({ compression: "deflate" }),
  "Display P3 BigTIFF": image => image.withIccProfile("p3").tiff({ bigtiff: true }),
  AVIF: image => image.avif({ effort: 0 }),
  "Display P3 AVIF": image => image.withIccProfile("p3").avif({ effort: 0 }),
}

for (const side of [80, 240]) {
  for (const [kind, encode] of Object.entries(KINDS))
    test(`a ${side} px ${kind} keeps its colours`, async () => {
      assertQuarters(await load(encode(quarters(side, side))))
    })

  test(`a ${side} px CMYK JPEG keeps its colours, as far as inks can`, async () => {
    assertQuarters(await load(quarters(side, side).withIccProfile("cmyk").jpeg()), CORNERS, 25)
  })

  test(`${side} px grey images of 8 and 16 bits stay grey`, async () => {
    const greys = [0, 80, 160, 240].map(level => [level, level, level])
    for (const space of ["b-w", "grey16"]) {
      assertQuarters(await load(quarters(side, side, greys).toColourspace(space).png()), greys)
      assertQuarters(await load(quarters(side, side, greys).ensureAlpha().toColourspace(space).png()), greys)
    }
  })

  test(`every EXIF orientation turns a ${side} px photo upright`, async () => {
    const orders = ["0123", "1032", "3210", "2301", "0213", "2031", "3120", "1302"]
    for (const [i, order] of orders.entries()) {
      const photo = await load(
        quarters(side * 2, side)
          .withMetadata({ orientation: i + 1 })
          .jpeg(),
      )
      assertQuarters(
        photo,
        [...order].map(corner => CORNERS[Number(corner)]),
      )
    }
  })

  test(`wide and tall ${side} px images are cropped to the middle`, async () => {
    const band = (at: number): number[] => CORNERS[Math.floor(at / side)]
    const middle = Array(4).fill(CORNERS[1])
    assertQuarters(await load(paint(side * 3, side, x => band(x)).png()), middle)
    assertQuarters(await load(paint(side, side * 3, (_, y) => band(y)).png()), middle)
  })

  test(`dark, light and mixed ${side} px drawings show on a transparent ground`, async () => {
    for (const inks of [
      [0, 0],
      [255, 255],
      [0, 255],
      [150, 150],
    ]) {
      const drawing: Painter = (x, y) =>
        y < side / 2 ? [0, 0, 0, 0] : [...Array(3).fill(inks[x < side / 2 ? 0 : 1]), 255]
      const photo = await load(paint(side, side, drawing).png())
      for (const x of [10, 100])
        assert.ok(gap(meanAt(photo, x, 100, 10), meanAt(photo, x, 10, 10)) > 90, `inks ${inks}`)
    }
  })
}

test("an animation gives its first frame", async () => {
  const frames = await Promise.all(
    [CORNERS, CORNERS.toReversed()].map(colours => quarters(60, 60, colours).png().toBuffer()),
  )
  for (const format of ["gif", "webp"] as const)
    assertQuarters(await load(sharp(frames, { join: { animated: true } }).toFormat(format)))
})

test("a single pixel, row or column fills the picture", async () => {
  for (const [width, height] of [
    [1, 1],
    [5000, 1],
    [1, 5000],
  ])
    assertExact(await load(paint(width, height, () => CORNERS[0]).png()), () => CORNERS[0])
})

test("a JPEG with stray bytes between its segments is read", async () => {
  const jpeg = await quarters().jpeg().toBuffer()
  const scan = jpeg.indexOf(Buffer.of(0xff, 0xda))
  assertQuarters(
    await loadPhoto(save(Buffer.concat([jpeg.subarray(0, scan), Buffer.of(1, 2), jpeg.subarray(scan)]))),
  )
})

test("a JPEG with a flaw is read, with a warning where the decoder gave up", async t => {
  const warn = t.mock.method(console, "warn", () => {})
  for (const progressive of [false, true]) {
    const jpeg = await quarters(480, 240).jpeg({ progressive }).toBuffer()
    const [body, end] = [jpeg.subarray(0, -2), jpeg.subarray(-2)]
    for (const parts of [
      [body],
      [jpeg.subarray(0, -8)],
      [jpeg, Buffer.from("junk")],
      [body, Buffer.from("junk"), end],
      [body, Buffer.of(0xff, 0x02, 0, 2), end],
      [body, Buffer.of(0xff, 0xd8), end],
    ])
      assertQuarters(await loadPhoto(save(Buffer.concat(parts))))
  }
  assert.match(warn.mock.calls[0].arguments[0], /has a flaw \(.*premature end/i)
})

test("a TIFF and an AVIF are turned upright", async () => {
  const turned = [2, 0, 3, 1].map(corner => CORNERS[corner])
  const image = () => quarters(256, 128).withMetadata({ orientation: 6 })
  assertQuarters(await load(image().tiff()), turned)
  assertQuarters(await load(image().avif({ effort: 0 })), turned)
})

// test/fixtures/photos/README.md says how these were made.
for (const name of ["p3-turned.heic", "p3-by-number-turned.heic", "p3-by-number.avif", "10-bit.heic"])
  test(`${name} is upright and keeps its colours`, async () => {
    const order = name.includes("turned") ? [2, 0, 3, 1] : [0, 1, 2, 3]
    const photo = await loadPhoto(join(ROOT, "test", "fixtures", "photos", name))
    assertQuarters(
      photo,
      order.map(corner => CORNERS[corner]),
    )
  })

const sixteen: Painter = (x, y) => {
  const i = (x + 3 * y) % 16
  return i < 5 ? INTERFACE.slice(3 * i, 3 * i + 3) : [100 + i, 7, 201]
}

test("eleven own colours, however close, and the interface's come through exactly", async () => {
  assertExact(await load(paint(120, 120, sixteen).png()), sixteen)
})

test("small pixel art is enlarged without blur", async () => {
  assertExact(await load(paint(24, 24, sixteen).png()), (x, y) =>
    sixteen(Math.floor(x / 5), Math.floor(y / 5)),
  )
})

test("enlarged pixel art stays exact", async () => {
  for (const [side, scale] of [
    [120, 2],
    [120, 4],
    [120, 4.5],
    [24, 7],
  ]) {
    const at = (pixel: number, by: number): number => Math.floor(pixel / by)
    const art = paint(side * scale, side * scale, (x, y) => sixteen(at(x, scale), at(y, scale)))
    assertExact(await load(art.png()), (x, y) => sixteen(at(x, 120 / side), at(y, 120 / side)))
  }
})

test("a large drawing keeps its thin lines", async () => {
  const photo = await load(paint(480, 480, x => Array(3).fill(x % 4 ? 255 : 0)).png())
  assert.ok(gap(meanAt(photo, 50, 50, 20), [191, 191, 191]) < 12)
})

test("pixel art with too many colours keeps its flat areas", async () => {
  const photo = await load(paint(6, 6, (x, y) => slopes(x * 20, y * 20)).png())
  assertExact(photo, (x, y) => colourAt(photo, x - (x % 20), y - (y % 20)))
  assert.ok(new Set(photo.pixels).size >= 11)
})

test("a photo stays close to its colours, and comes out the same each time", async () => {
  const path = save(await paint(120, 120, slopes).png().toBuffer())
  const photo = await loadPhoto(path)
  let total = 0
  for (let y = 0; y < 120; y += 5)
    for (let x = 0; x < 120; x += 5) total += gap(meanAt(photo, x, y, 5), slopes(x + 2, y + 2))
  assert.ok(total / 24 ** 2 < 14, `mean error ${total / 24 ** 2}`)
  assert.ok(photo.pixels.every(index => index < 16))
  assert.deepEqual([...photo.palette.subarray(0, 15)], INTERFACE)
  assert.deepEqual(await loadPhoto(path), photo)
})
