import assert from "node:assert/strict"
import { readFileSync } from "node:fs"
import { join } from "node:path"
import { test } from "node:test"
import { gunzipSync } from "node:zlib"
import { build } from "esbuild"
import { labelFonts } from "../../tools/compile/label-fonts.ts"
import { contentOf } from "../../tools/content/link.ts"
import { MAX_BUFFER_BYTES } from "../../tools/content/packer.ts"
import { ROOT } from "../../tools/disk/paths.ts"
import { readItem } from "../../tools/games/sokoban/data.ts"
import { packer } from "../../tools/games/sokoban/packer.ts"
import { programIn } from "../../tools/virtual/store.ts"
import { loadFonts } from "../support/screen.ts"
import { A, B, dataFile, needsData, room } from "./samples.ts"

const fonts = labelFonts(loadFonts().text)
const pack = (text, range = undefined) =>
  packer.pack({ name: "dir/my levels.txt", hash: "", text, range }, fonts)
const itemOf = async text => (await pack(text)).item
const flashBytes = items =>
  Object.values(packer.link(items))
    .flat()
    .reduce((sum, bytes) => sum + bytes.length, 0)

test("the packer needs nothing of Node", async () => {
  const entryPoints = [join(ROOT, "tools", "games", "sokoban", "packer.ts")]
  const options = { bundle: true, write: false, platform: "browser", packages: "external" } as const
  const { outputFiles } = await build({ entryPoints, format: "esm", ...options })
  assert.doesNotMatch(outputFiles[0].text, /"node:|\bBuffer\b|\bprocess\./)
})

test("a collection gives its title and count, and names a skipped level as data", async () => {
  const { item, count, notices } = await pack(`${A}\n\n#####\n#@$$.#\n######\n\n${B}`)
  assert.deepEqual([item.title, count, notices.length], ["my levels", 2, 1])
  assert.match(notices[0].text, /^level "\{title\}" skipped: /)
  assert.deepEqual([notices[0].line, notices[0].values.title], [5, "2"])
  await assert.rejects(pack("prose"), error => /no usable level/.test(error.sentence.text))
})

test("a range takes its levels, with their numbers", async () => {
  const { item, count } = await pack([A, B, A].join("\n\n"), [2, 2])
  assert.equal(count, 1)
  assert.deepEqual(item, await itemOf(`${B}\nOriginal number: 2\nTitle: 2`))
  for (const range of [
    [2, 9],
    [0, 1],
    [1, 0],
  ])
    await assert.rejects(pack(A, range), /between 1 and 1/)
})

test("a renamed pack equals one that had that title", async () => {
  const text = title => `Title: ${title}\nAuthor: Søren\n\n${A}\n\n${B}`
  const renamed = await packer.relabel(await itemOf(text("Old")), "Новый склад", fonts)
  assert.deepEqual(renamed, (await itemOf(text("Новый склад"))).bytes)
})

test("packs come back from their buffers in any order, also when one spans two buffers", async () => {
  const rooms = Array.from({ length: 50 }, (_, i) => room(50, 50, i + 1).join("\n")).join("\n\n")
  const [big, one, two] = await Promise.all([rooms, A, `Title: 倉庫\n\n${A}\n\n${B}`].map(itemOf))
  for (const items of [
    [one, big, two],
    [big, two, two, big, one],
  ]) {
    const buffers = packer.link(items)
    assert.ok(buffers.LEVEL_BLOBS.length > 1)
    for (const blob of buffers.LEVEL_BLOBS) assert.ok(blob.length <= MAX_BUFFER_BYTES)
    assert.deepEqual(
      packer.unlink(buffers),
      items.map(item => item.bytes),
    )
  }
  assert.throws(() => packer.link(Array(4).fill(big)), /far more than/)
  assert.throws(() => packer.link(Array(501).fill(two)), /1,002 Sokoban levels/)
  assert.throws(() => packer.link([]), /at least one/)
})

test("the packs of an image of 1.1.0 are read back as if packed from their files", async () => {
  const store = gunzipSync(readFileSync(join(ROOT, "test", "fixtures", "store-1.1.0.bin.gz")))
  const files = ["classic", "generated"].map(name =>
    join(ROOT, "src", "games", "sokoban", "levels", `${name}.xsb`),
  )
  const packed = await Promise.all(files.map(path => readItem(path, fonts)))
  const found = contentOf(programIn(new Uint8Array(store)), [packer])
  assert.deepEqual(
    found,
    packed.map(item => ({ ...item, shipped: true })),
  )
})

test("a published level takes at most 100 bytes, with its part of the directory", needsData, async t => {
  for (const [name, count] of [
    ["Microban.txt", 155],
    ["microban.slc", 155],
    ["SokEvo.sok", 107],
    ["YASGen.sok", 28],
  ]) {
    const each = flashBytes([await readItem(dataFile("sokoban", name), fonts)]) / count
    t.diagnostic(`${name}: ${each.toFixed(1)}`)
    assert.ok(each <= 100, `${name}: ${each}`)
  }
})
