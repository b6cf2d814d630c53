import assert from "node:assert/strict"
import { readFileSync } from "node:fs"
import { join } from "node:path"
import { test } from "node:test"
import { deflateSync, gzipSync } from "node:zlib"
import { readArtFiles } from "../../tools/compile/art-files.ts"
import { listFiles, writeWhole } from "../../tools/disk/files.ts"
import { ROOT } from "../../tools/disk/paths.ts"
import { findProject } from "../../tools/project/project.ts"
import { UserError } from "../../tools/terminal/errors.ts"
import { refuses, scratch, succeeds } from "../support/cli.ts"

const ART = "src/games/mine/game.art"
const SHEET = "sheet TILES 8\n tile\n tile\n tile\n"
const LEGEND = `${SHEET}legend KEY TILES\n . 0\n # 1 WALL solid\n o 2 prize\n`
const FROM_TILED = `${SHEET}legend KEY TILES\n # 1 WALL solid\nmap LEVEL KEY "level.json"`
const installed = findProject()

async function read(art, tiled = undefined) {
  const folder = scratch()
  const project = new Map(installed)
  for (const [path, text] of [
    [ART, art],
    ["src/games/mine/level.json", typeof tiled === "string" ? tiled : JSON.stringify(tiled ?? {}, null, 1)],
  ]) {
    writeWhole(join(folder, path), text)
    project.set(path, join(folder, path))
  }
  const { context, files } = await readArtFiles(project, [ART], {})
  return { constants: files.get(ART).constants, bytes: context.blob.literals().ART }
}

const isRefused = (work, message) =>
  assert.rejects(work, error => error instanceof UserError && (assert.match(error.message, message) ?? true))

const IDS = [0, 3, 0, 2, 2, 1]
const layer = (more = {}) => ({ type: "tilelayer", name: "ground", data: IDS, ...more })
const tiled = (more = {}) => ({
  orientation: "orthogonal",
  width: 3,
  height: 2,
  tilewidth: 8,
  tileheight: 8,
  tilesets: [{ firstgid: 1, tiles: [{ id: 2, properties: [{ name: "Prize", type: "bool", value: true }] }] }],
  layers: [layer()],
  ...more,
})

test("a map from Tiled, in any of its formats and layers, is the map written out", async () => {
  const written = await read(`${LEGEND}map LEVEL KEY\n .o.\n ##.`)
  assert.deepEqual([written.constants.get("WALL"), written.constants.get("PRIZE")], [1, 2])
  const raw = Buffer.from(Uint32Array.from(IDS).buffer)
  const packed = (bytes, compression) => [
    layer({ encoding: "base64", compression, data: bytes.toString("base64") }),
  ]
  const stacked = [
    layer({ data: [0, 2, 0, 2, 2, 1] }),
    { type: "group", layers: [layer({ data: [0, 3, 0, 0, 0, 0] })] },
    layer({ visible: false, data: [3, 3, 3, 3, 3, 3] }),
  ]
  for (const layers of [
    [layer()],
    packed(raw, ""),
    packed(deflateSync(raw), "zlib"),
    packed(gzipSync(raw), "gzip"),
    stacked,
  ])
    assert.deepEqual(await read(FROM_TILED, tiled({ layers })), written)
})

test("a fault in a legend or a map is named with its line", async () => {
  for (const [art, message] of [
    [`${LEGEND}map LEVEL KEY\n ...\n ..`, /art:11: this row has 2 tiles, and the first has 3/],
    [`${LEGEND}map LEVEL KEY\n .x.`, /art:10: "x", tile 2 of this row, is not in the legend: \. # o/],
    [`${LEGEND}map LEVEL KEY`, /art:9: expected rows of tiles/],
    [`${LEGEND}map LEVEL TILES\n .`, /art:9: expected the name of a legend above/],
    [`${LEGEND}map LEVEL KEY "lost.json"`, /art:9: there is no "lost.json"/],
    [`${LEGEND}map LEVEL KEY\n ${".".repeat(4097)}`, /art:9: a map holds 4096 tiles/],
    [`${LEGEND} x 3`, /art:9: there is no tile 3: TILES has tiles 0 to 2/],
    [`${LEGEND} o 1`, /art:9: "o" is in this legend twice/],
    [`${LEGEND} x 1 a b c d e f g`, /art:9: there is room for 8 flags, and no more for g/],
    ["legend KEY TILES", /art:1: expected the name of a sheet above/],
    ["sheet DOTS 2\n tile\nlegend KEY DOTS", /art:3: a map's tiles are 4 to 32 pixels wide/],
  ])
    await isRefused(read(art), message)
})

test("a fault in Tiled's file is named with its place there", async () => {
  for (const [map, message] of [
    [[], /no map of Tiled's/],
    ['{"layers": [', /not valid JSON/],
    [tiled({ infinite: true }), /untick "Infinite"/],
    [tiled({ orientation: "isometric" }), /must be orthogonal/],
    [tiled({ tilewidth: 16 }), /"tilewidth" must be 8/],
    [tiled({ width: 1e9 }), /a map holds 4096 tiles/],
    [tiled({ height: "2" }), /"height" must be a whole number/],
    [tiled({ tilesets: [] }), /one tileset, not 0/],
    [tiled({ layers: [layer({ type: "Tiles" })] }), /a layer's type is tilelayer/],
    [tiled({ layers: [null] }), /"layers" must be a list of objects/],
    [tiled({ layers: [layer({ data: [1] })] }), /must be 6 tile numbers/],
    [tiled({ layers: [layer({ data: [1, 1, 1, 1, 9, 1] })] }), /the tile at \(1, 1\) is 8/],
    [tiled({ layers: [layer({ data: [2 ** 31 + 1, 1, 1, 1, 1, 1] })] }), /the tile at \(0, 0\) is flipped/],
    [tiled({ layers: [layer({ data: "KLUv/Q==", compression: "zstd" })] }), /cannot be unpacked/],
  ])
    await isRefused(read(FROM_TILED, map), new RegExp(`level.json:\\d+:\\d+: .*${message.source}`))
  await isRefused(read(FROM_TILED, "<?xml?>"), /is XML. In Tiled, save it as a JSON/)
})

test("new --template platformer writes a game of under 300 lines, under its own name and with its pictures", async () => {
  const cwd = scratch()
  await refuses(["new", "hop", "--template", "racer"], /gems, platformer/, { cwd })
  await succeeds(["new", "hop", "--template", "platformer"], { cwd })
  const folder = join(cwd, "src/games/hop")
  const texts = listFiles(folder).filter(name => /\.(ts|art|po)$/.test(name))
  const text = texts.map(name => readFileSync(join(folder, name), "utf8")).join("")
  assert.ok(text.split("\n").length < 300, `${text.split("\n").length} lines`)
  assert.doesNotMatch(text, /Meadow|template/)
  assert.deepEqual(
    readFileSync(join(folder, "tiles.png")),
    readFileSync(join(ROOT, "src/games/template-platformer/tiles.png")),
  )
})
