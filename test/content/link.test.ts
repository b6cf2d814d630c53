import assert from "node:assert/strict"
import { readFileSync } from "node:fs"
import { join } from "node:path"
import { test } from "node:test"
import { build } from "esbuild"
import { buildFirmware, gatherSources } from "../../tools/compile/build.ts"
import { NoRoomError } from "../../tools/content/errors.ts"
import { contentOf, roomLeft, withContent } from "../../tools/content/link.ts"
import { buffersOf } from "../../tools/content/sections.ts"
import { ROOT } from "../../tools/disk/paths.ts"
import { packersByGame } from "../../tools/project/game-tools.ts"
import { installProgram } from "../../tools/virtual/store-edit.ts"
import { blankStore, readStore } from "../../tools/virtual/store.ts"
import { firmwareFor, runtime } from "../support/player.ts"
import { fileOf, ownPack, ownPhotos, ownWalls, packerOf, packers, programOf } from "./items.ts"

const { image } = await firmwareFor()
const shipped = contentOf(image, packers)
const photo = (await ownPhotos(1))[0]
const photos = count => Array.from({ length: count }, (_, i) => ({ ...photo, title: `IMG_20240101_${i}` }))

test("items come back as they went in, the runtime takes the image, and old content leaves no trace", async () => {
  const items = [...shipped.slice(0, -1), photo, await ownWalls(), await ownPack()]
  const linked = withContent(image, items, packers)
  assert.deepEqual(contentOf(linked, packers), items)
  assert.deepEqual(readStore(installProgram(runtime, linked, blankStore())).program, linked)
  assert.deepEqual(withContent(linked, shipped, packers), image)
})

test("a list that is too big, or that a game cannot take, is refused", async () => {
  const fitting = Math.floor(roomLeft(image) / 7340)
  const full = withContent(image, [...shipped, ...photos(fitting)], packers)
  installProgram(runtime, full, blankStore())
  assert.throws(
    () => withContent(image, [...shipped, ...photos(fitting + 2)], packers),
    error => error instanceof NoRoomError && Math.abs(error.bytesOver + roomLeft(full) - 2 * 7340) < 64,
  )
  const without = kind => shipped.filter(item => item.kind !== kind)
  assert.throws(() => withContent(image, without("pictures"), packers), /at least one picture/)
  assert.throws(() => withContent(image, without("walls"), packers), /at least 2 walls/)
  const walls = Array(5).fill(shipped.find(item => item.kind === "walls"))
  assert.throws(() => withContent(image, [...without("walls"), ...walls], packers), /155 walls.*holds 128/)
  assert.throws(() => withContent(image, [...shipped, { ...photo, kind: "tunes" }], packers), /No game/)
})

test("a change of content changes nothing that is compiled, for a board or for the stock tools", async () => {
  const content = {
    picture: [join(ROOT, "test/fixtures/sprites/halves.png")],
    walls: [fileOf("walls.txt")],
    levels: [fileOf("attic.xsb")],
  }
  const compiled = []
  const edit = sources => compiled.push(new Map(sources))
  const [plain, added] = [await buildFirmware({ edit }), await buildFirmware({ edit, content })]
  assert.equal(added.items.length, plain.items.length + 3)
  assert.deepEqual(compiled[1], compiled[0])
  const measured = { stock: true, compact: true, placeholders: true }
  const [before, after] = [await gatherSources(measured), await gatherSources({ ...measured, content })]
  assert.deepEqual(after.sources, before.sources)
  assert.ok(after.contentBytes > before.contentBytes + 7262)
})

test("the pictures and walls that ship are byte for byte those of 1.1.0, and so are their tags", () => {
  const unchanged = items => items.filter(({ kind }) => kind !== "levels")
  assert.deepEqual(unchanged(contentOf(programOf("1.1.0"), packers)), unchanged(shipped))
  const old = buffersOf(programOf("1.1.0")).filter(({ length }) => length === 7250)
  assert.deepEqual(
    buffersOf(image).filter(({ length }) => length === 7250),
    old,
  )
})

test("a project that filled the 94,496 bytes that 1.1.0 had free still fits, with all that ships", async () => {
  assert.equal(roomLeft(programOf("1.1.0")), 94_496)
  // In 1.1.0 each of these took at least its bytes of today, and 60 in the manifest.
  const pack = await ownPack()
  const walls = await ownWalls(97)
  const items = [...shipped, ...photos(12), walls, ...Array(16).fill(pack)]
  const taken = items.slice(shipped.length).reduce((sum, { bytes }) => sum + bytes.length + 60, 0)
  assert.ok(taken >= 94_496, `${taken}`)
  assert.ok(roomLeft(withContent(image, items, packers)) >= 0)
  assert.ok(roomLeft(image) >= 94_496)
})

test("with no colours from a decoder, the packer finds ones that keep a picture's look", async () => {
  const rgb = Uint8Array.from({ length: 120 * 120 * 3 }, (_, i) => {
    const [x, y] = [Math.floor(i / 3) % 120, Math.floor(i / 360)]
    return [2 * x, 2 * y, 200 - x][i % 3]
  })
  const packer = packerOf("pictures")
  const shown = packer.preview((await packer.pack({ name: "a.png", hash: "", rgb })).item)
  const meanGap = shown.reduce((sum, value, i) => sum + Math.abs(value - rgb[i]), 0) / rgb.length
  assert.ok(meanGap < 24, `${meanGap}`)
})

test("the linker and the packers need nothing of Node", async () => {
  const { outputFiles } = await build({
    entryPoints: [
      "tools/content/link.ts",
      ...[...(await packersByGame()).keys()].map(game => `tools/games/${game}/packer.ts`),
    ],
    absWorkingDir: ROOT,
    outdir: "unused",
    bundle: true,
    // Libraries test for Node before they use it.
    external: Object.keys(JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8")).dependencies),
    minifyWhitespace: true,
    write: false,
  })
  assert.equal(outputFiles.length, packers.length + 1)
  for (const { path, text } of outputFiles) assert.doesNotMatch(text, /\b(Buffer|process)\.\w/, path)
})
