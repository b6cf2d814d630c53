import assert from "node:assert/strict"
import { readFileSync } from "node:fs"
import { join } from "node:path"
import { test } from "node:test"
import { gunzipSync } from "node:zlib"
import sharp from "sharp"
import { buildFirmware } from "../../tools/compile/build.ts"
import { confirmRemovals, removedEntries } from "../../tools/flash/core/removals.ts"
import { ROOT } from "../../tools/disk/paths.ts"
import { readStore } from "../../tools/virtual/store.ts"
import { scratch } from "../support/cli.ts"
import { firmwareFor } from "../support/player.ts"
import { fails, fakeTerminal, FileBoard, fileWith, no, yes } from "./bench.ts"
import { noise } from "./runtime-file.ts"

test("an update that would remove a pack names it, and writes only after a yes", async () => {
  const board = new FileBoard()
  const levels = [fileWith("Title: Attic\n\n#####\n#@$.#\n#####\n", "attic.xsb")]
  assert.match(await board.flash({ content: { levels } }), /levels: .*Attic \(.*attic.xsb\)/)
  const before = board.store
  await fails(board.flash({ answer: no }), /Declined/)
  assert.deepEqual(board.store, before)
  assert.match(await board.flash({ answer: yes }), /does not:\n {2}the level pack "Attic"\nTo keep/)
  assert.deepEqual(readStore(board.store).program, (await firmwareFor()).image)
})

test("a renamed or edited file is no removal, but one of two with the same title is", () => {
  const photo = (title, hash) => ({ kind: "picture", title, hash })
  const before = [photo("old name", "1"), photo("edited", "2"), photo("IMG", "3"), photo("IMG", "4")]
  const after = [photo("new name", "1"), photo("edited", "5"), photo("IMG", "4")]
  assert.deepEqual(removedEntries([...before, { kind: "game", title: "snake" }], after), [
    photo("IMG", "3"),
    { kind: "game", title: "snake" },
  ])
})

test("a board on 1.0.0 is asked about only if it has more of the user's content than the update", async () => {
  const store = gunzipSync(readFileSync(join(ROOT, "test", "fixtures", "store-1.0.0.bin.gz")))
  const program = Buffer.from(readStore(new Uint8Array(store)).program)
  const update = (...entries) => entries
  const silent = fakeTerminal()
  await confirmRemovals(program, update(), silent)
  assert.match(silent.said, /does not list its contents/)

  // The table of literals is made to give a fifth picture and a third pack.
  const entryOf = (size, test = () => true) => {
    let at = program.readUInt32LE(80)
    while (
      program.readUInt32LE(at + 4) !== size ||
      !test(program.readUInt32LE(88) + program.readUInt32LE(at))
    )
      at += 8
    return at
  }
  program.writeUInt32LE(7250, entryOf(1102) + 4)
  program.writeUInt32LE(8, entryOf(6, start => program[start + 4] === 63) + 4)
  const asked = fakeTerminal(yes)
  await confirmRemovals(program, update(), asked)
  assert.match(asked.said, /1 picture of your own\n {2}1 level pack of your own/)
  const same = ["picture", "level pack"].map(kind => ({ kind, title: "mine", own: true }))
  await confirmRemovals(program, update(...same), fakeTerminal())
})

test("photos that fit only without one of ours push it out, with a notice", async t => {
  const warn = t.mock.method(console, "warn", () => {})
  const { sizes, items } = await firmwareFor()
  const folder = scratch()
  const picture = Array.from({ length: Math.floor(sizes.imageLeft / 7250) + 1 }, (_, i) =>
    join(folder, `${i}.png`),
  )
  const raw = { width: 8, height: 8, channels: 3 }
  for (const [i, path] of picture.entries()) await sharp(noise(192, `photo ${i}`), { raw }).toFile(path)
  const full = await buildFirmware({ content: { picture } })
  const shipped = full.items.filter(item => item.shipped)
  assert.equal(full.items.length - shipped.length, picture.length)
  assert.ok(shipped.length < items.length && full.sizes.imageLeft >= 0 && full.sizes.imageLeft < 7400)
  const notices = warn.mock.calls.map(call => call.arguments[0]).join("\n")
  assert.match(notices, /leaves out some of what ships: the picture/)
})
