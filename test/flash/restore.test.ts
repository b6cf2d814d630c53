import assert from "node:assert/strict"
import { readFileSync } from "node:fs"
import { test } from "node:test"
import { checkRecords } from "../../tools/saves/check.ts"
import { withHeader } from "../../tools/saves/record.ts"
import { readStore } from "../../tools/virtual/store.ts"
import { refuses } from "../support/cli.ts"
import { backupOf } from "../support/backups.ts"
import { fails, FileBoard, fileWith, no, storeWith, yes } from "./bench.ts"

const good = (key, byte, length = 8) => withHeader(key, 1, new Uint8Array(length).fill(byte))
const flipped = ([key, record]) => [key, record.map((byte, i) => (i === 5 ? byte ^ 1 : byte))]

test("each kind of damage is named, and records at the limits pass", () => {
  assert.deepEqual(checkRecords([good("none", 0, 0), good("full", 1, 223)]), [])
  assert.deepEqual(
    checkRecords([
      flipped(good("bit", 1)),
      ["moved", good("other", 1)[1]],
      ["short", good("short", 0, 0)[1].subarray(0, 3)],
      good("long", 1, 224),
    ]),
    [
      { key: "bit", problem: "its checksum is wrong" },
      { key: "moved", problem: "its checksum is wrong" },
      { key: "short", problem: "it is too short: it has 3 of its header's 4 bytes" },
      { key: "long", problem: "it is too long: it has 228 bytes, and 227 fit" },
    ],
  )
})

test("a damaged backup is asked about, and the board keeps its own good copies", async () => {
  const board = new FileBoard({ store: await storeWith([good("a", 1), good("b", 1), good("c", 1)]) })
  const file = fileWith(await storeWith([flipped(good("a", 2)), good("b", 2), flipped(good("d\x1b", 2))]))
  await refuses(["restore", file, "--port", board.port], /Replace the board's saves\?[^]*--yes/)
  assert.doesNotMatch(board.log, /write/)

  const said = await board.restore(file, { answer: yes })
  assert.match(
    said,
    /is damaged.*\n.*cannot be read:\n.*"a": its checksum is wrong\n.*"d\\u001b": its checksum/,
  )
  assert.match(said, /keep its own:\n.*"a"\n.*"c"\n.*would lose:\n.*"b"\n/)
  assert.match(said, /undamaged saves from .*, and its own copy of the rest/)
  assert.deepEqual(board.saves, new Map([good("a", 1), good("b", 2), good("c", 1)]))
})

test("a damaged backup is asked about on a blank board too", async () => {
  const file = fileWith(await storeWith([flipped(good("a", 2))]))
  await fails(new FileBoard().restore(file, { answer: no }), /Declined/)
})

test("an empty backup is called empty, and asked about", async () => {
  const board = new FileBoard({ store: await storeWith([good("a", 1)]) })
  const file = fileWith(await storeWith([]))
  await fails(board.restore(file, { answer: no }), /Declined/)
  assert.deepEqual(board.saves, new Map([good("a", 1)]))
  assert.match(
    await board.restore(file, { answer: yes }),
    /holds no saves[^]*would lose:\n.*"a"\n[^]*now has no saves/,
  )
})

test("a cut, zero-padded file is called damaged, and the game that it would cost is named", async () => {
  const board = new FileBoard({ store: await storeWith(readStore(backupOf("good")).records) })
  const before = board.saves
  const said = await board.restore(fileWith(backupOf("good").fill(0, 100)), { answer: yes })
  assert.match(said, /is damaged[^]*keep its own:\n.*2048, 3,000 points/)
  assert.doesNotMatch(said, /power cut|every finished save/)
  assert.deepEqual(board.saves, before)
})

test("flash mends a board's damaged log from the other one, and blames no power cut", async () => {
  const board = new FileBoard({ store: backupOf("zero") })
  const said = await board.flash({ answer: yes })
  assert.match(said, /store is damaged[^]*second copy[^]*2048, 3,000 points/)
  assert.doesNotMatch(said, /power cut/)
  assert.deepEqual(board.saves, readStore(backupOf("good")).records)
})

test("flash names a record that a damaged store has lost, asks nothing, and keeps the store as it was", async () => {
  const store = await storeWith([flipped(good("a", 1)), good("b", 1)])
  // No cut writes this far from the log's last entry.
  store[8000] = 0
  const board = new FileBoard({ store })
  const said = await board.flash()
  assert.match(said, /cannot be read:\n.*"a": its checksum is wrong/)
  assert.deepEqual(board.saves, new Map([good("b", 1)]))
  assert.ok(readFileSync(/unusable store: (.*)/.exec(said)[1]).equals(store))
})
