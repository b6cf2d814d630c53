import assert from "node:assert/strict"
import { PassThrough } from "node:stream"
import { test } from "node:test"
import { contentOf, roomLeft, withContent } from "../../tools/content/link.ts"
import { readManifest, withManifest } from "../../tools/content/manifest.ts"
import * as sections from "../../tools/content/sections.ts"
import { imageToInstall } from "../../tools/flash/core/keep.ts"
import { withTerminal } from "../../tools/flash/terminal.ts"
import { installProgram } from "../../tools/virtual/store-edit.ts"
import { blankStore, readStore } from "../../tools/virtual/store.ts"
import { FileBoard } from "../flash/bench.ts"
import { firmwareFor, runtime } from "../support/player.ts"
import { ownPack, ownPhotos, ownWalls, packers, programOf } from "./items.ts"

const { image } = await firmwareFor()
const shipped = contentOf(image, packers)
const [photo] = await ownPhotos(1)
const own = [photo, await ownPack(), await ownWalls()]
const onBoard = withContent(image, [...shipped, ...own], packers)
const ownOf = written => contentOf(written, packers).filter(item => !item.shipped)

/** `answers` are typed at a terminal, one for each question. With none, there is no terminal. */
async function update(program, { answers, yes = false, keep = false, coming = image }) {
  const [input, output] = [0, 1].map(() => Object.assign(new PassThrough(), { isTTY: Boolean(answers) }))
  const result = { said: "", written: undefined }
  output.on("data", chunk => {
    result.said += chunk
    if (/\[y\/n\]/i.test(chunk)) setImmediate(() => input.write(answers.shift()))
  })
  const work = async terminal => {
    result.written = await imageToInstall(program, { image: coming, packers }, terminal, keep)
  }
  await withTerminal(yes, work, input, output)
  return result
}

test("Enter keeps the board's own content, and only two answers remove it", async () => {
  const { written, said } = await update(onBoard, { answers: ["\r"] })
  assert.deepEqual(written, onBoard)
  assert.match(said, /the picture "p0"\s+the level pack "Attic"\s+the walls "mine.txt"/)
  assert.equal((await update(onBoard, { answers: ["n\r", "y\r"] })).written, image)
  for (const answers of [["n\r", "\r"], ["\x03"]])
    await assert.rejects(update(onBoard, { answers }), /was not changed/)
})

test("--yes still removes, --keep keeps, and with neither and no terminal nothing is written", async () => {
  assert.equal((await update(onBoard, { yes: true })).written, image)
  assert.deepEqual((await update(onBoard, { yes: true, keep: true })).written, onBoard)
  await assert.rejects(update(onBoard, {}), /no terminal/)
  assert.equal((await update(onBoard, { coming: onBoard })).said, "")
  const board = new FileBoard({ store: installProgram(runtime, onBoard, blankStore()) })
  await board.flash({ keep: true })
  assert.deepEqual(readStore(board.store).program, onBoard)
})

test("another file of the same title is offered, but is an edit on Enter and where nobody can be asked", async () => {
  const others = own.map(item => ({ ...item, hash: "other" }))
  const coming = withContent(image, [...shipped, ...others], packers)
  const byKind = items => items.toSorted((a, b) => a.kind.localeCompare(b.kind))
  for (const how of [{ answers: ["y\r"] }, { keep: true }]) {
    const { written, said } = await update(onBoard, { coming, ...how })
    assert.deepEqual(byKind(ownOf(written)), byKind([...others, ...own]))
    assert.match(said, /same title:\s+the picture "p0"\s+the level pack "Attic"\s+the walls "mine.txt"/)
  }
  assert.equal((await update(onBoard, { coming, answers: ["\r"] })).written, coming)
  for (const yes of [false, true])
    assert.deepEqual(await update(onBoard, { coming, yes }), { written: coming, said: "" })
})

test("a board whose content is damaged takes an update, which names what it cannot keep", async () => {
  const damages = [() => ({}), slots => ({ ...slots, WALL_DIRECTORY: slots.WALLS })]
  for (const damage of damages) {
    const entries = readManifest(onBoard).map(entry =>
      entry.takes === "walls" ? { ...entry, slots: damage(entry.slots) } : entry,
    )
    const { written, said } = await update(withManifest(onBoard, entries), { keep: true, yes: true })
    assert.deepEqual(ownOf(written), own.slice(0, 2))
    assert.match(said, /does not:\n {2}the walls "mine.txt"\nTo keep/)
  }
})

test("shipped pictures give way to kept ones, and what still has no room needs a yes", async () => {
  const count = Math.floor(roomLeft(image) / 7340)
  const filled = (name, hash = name) => {
    const photos = Array.from({ length: count }, (_, i) => ({ ...photo, title: name + i, hash: hash + i }))
    return withContent(image, [...shipped, ...photos], packers)
  }
  const coming = filled("new")
  await assert.rejects(update(filled("old"), { coming, keep: true }), /does not:\n {2}the picture "old[45]"/)
  await assert.rejects(
    update(filled("new", "old"), { coming, keep: true }),
    /does not:\n {2}the picture "new[45]"/,
  )
  const { written, said } = await update(filled("old"), { coming, keep: true, yes: true })
  assert.ok(ownOf(written).length >= count + 4)
  assert.match(said, /would be left out:\n {2}the picture "1-beacon"/)
})

test("a picture is kept from a board on 1.1.0, and from one on 1.0.0", async () => {
  for (const release of ["1.1.0", "1.0.0"]) {
    // As those releases held one more picture: a literal after the others, and in 1.1.0 an entry.
    const old = programOf(release)
    const parts = sections.sectionsOf(old)
    const { Buffers, Data } = sections.Section
    const { bytes, spans } = sections.layOut([parts[Data], photo.bytes.subarray(0, 7250)])
    parts[Buffers] = sections.writeSpans([...sections.readSpans(parts[Buffers]), spans[1]])
    parts[Data] = bytes
    const grown = sections.withSections(old, parts)
    const listed = readManifest(old)
    const entry = { kind: "picture", title: "cat", hash: "1", own: true }
    const { written } = await update(listed ? withManifest(grown, [...listed, entry]) : grown, { keep: true })
    const kept = ownOf(written).map(({ title, bytes }) => [title, bytes])
    assert.deepEqual(kept, [[listed ? "cat" : "picture 1", photo.bytes]])
  }
})

test("a photo, a pack and walls are kept from a board on 1.2.0", async () => {
  const { written } = await update(programOf("1.2.0"), { keep: true })
  assert.deepEqual(ownOf(written), ownOf(onBoard))
})
