import assert from "node:assert/strict"
import { writeFileSync } from "node:fs"
import { join } from "node:path"
import { test } from "node:test"
import { readStore } from "../../tools/virtual/store.ts"
import { writeRecords } from "../../tools/virtual/store-edit.ts"
import { scratch } from "../support/cli.ts"
import { firmwareFor, runtime } from "../support/player.ts"
import {
  backups,
  fails,
  FileBoard,
  fileWith,
  savesIn,
  someSaves,
  STORE,
  storeWith,
  switchOn,
  usedBoard,
  yes,
} from "./bench.ts"

const UNFINISHED = /Check the cable[^]*The saves are safe on this computer\. Run the same command again/
const IN_THE_LOG = { pullAt: STORE + 0x3000 }
const AT_THE_START = { pullAt: STORE, erasedAhead: 0x10000 }

async function interrupted(cut) {
  const board = (await usedBoard()).plugIn(cut)
  await fails(board.flash(), UNFINISHED)
  return board.plugIn()
}

async function assertWhole(board, saves = someSaves()) {
  assert.deepEqual(board.saves, saves)
  assert.deepEqual(readStore(board.store).program, (await firmwareFor()).image)
}

for (const [where, cut] of Object.entries({
  "the runtime": { pullAt: 0x12000 },
  "the start of the store": AT_THE_START,
  "the saves": IN_THE_LOG,
  "the program": { pullAt: STORE + 0x8000, erasedAhead: 0x38000 },
}))
  test(`after a cable pulled in ${where}, the same command brings everything back`, async () => {
    const board = await interrupted(cut)
    assert.match(await board.flash(), /saves and scores kept/)
    await assertWhole(board)
    assert.ok(backups().every(path => path.endsWith(".bin")))
  })

test("a cut store that still mounts, with wrong saves, is not believed", async () => {
  const board = await interrupted(IN_THE_LOG)
  assert.equal(board.saves.size, someSaves().size)
  assert.notDeepEqual(board.saves, someSaves())
  const file = join(scratch(), "saves.bin")
  assert.match(await board.backup(file), /was cut off/)
  assert.deepEqual(savesIn(file), someSaves())
  for (const path of backups().filter(path => path.endsWith("Z.bin")))
    assert.deepEqual(savesIn(path), someSaves())
})

test("the saves outlast two cuts, and the runtime formatting the store after each", async () => {
  const board = await interrupted(AT_THE_START)
  switchOn(board)
  assert.equal(board.saves.size, 0)
  await fails(board.plugIn(AT_THE_START).flash(), UNFINISHED)
  switchOn(board)
  await board.plugIn().flash()
  await assertWhole(board)
})

test("another board on the same port gets none of those saves", async () => {
  const board = await interrupted(AT_THE_START)
  const other = new FileBoard({ mac: "24:0a:c4:00:00:02" })
  assert.doesNotMatch(await other.flash(), /restore|cut off/)
  await assertWhole(other, new Map())
  await board.flash()
  await assertWhole(board)
})

test("a board swapped while a question waits is not written to", async () => {
  const board = await usedBoard()
  const answer = () => board.plugIn({ mac: "24:0a:c4:00:00:02" })
  await fails(board.flash({ erase: true, answer }), /was 24:0a:c4:00:00:01 and is now 24:0a:c4:00:00:02/)
  assert.doesNotMatch(board.log, /write/)
})

test("saves made after the cut are kept, and the way back is given", async () => {
  const board = await interrupted({ pullAt: 0x1000, erasedAhead: 0 })
  board.store = writeRecords(runtime, board.store, [["later", new Uint8Array([1, 2, 3])]])
  const later = board.saves
  const said = await board.flash()
  await assertWhole(board, later)
  assert.deepEqual(savesIn(/pocket-arcade restore "(.*)"/.exec(said)[1]), someSaves())
})

test("a cut restore is finished by the same command, program included", async () => {
  const board = (await usedBoard()).plugIn(AT_THE_START)
  const file = fileWith(await storeWith(someSaves("other")))
  await fails(board.restore(file, { answer: yes }), UNFINISHED)
  await board.plugIn().restore(file, { answer: yes })
  await assertWhole(board, someSaves("other"))
})

test("a cut first install needs no question to go on", async () => {
  const board = new FileBoard().plugIn(IN_THE_LOG)
  await fails(board.flash(), /The write is unfinished\. Run the same command again/)
  await board.plugIn().flash()
  await assertWhole(board, new Map())
})

test("a bad or broken read leaves no backup and writes nothing", async () => {
  const board = await usedBoard()
  await fails(board.plugIn({ pullInRead: true }).flash(), /link to the board.*failed[^]*stopped responding/)
  await fails(board.plugIn({ badRead: true }).flash(), /Two readings.*differ/)
  await fails(board.plugIn({ shortRead: true }).flash(), /read 4096 bytes/)
  assert.deepEqual(backups(), [])
  assert.doesNotMatch(board.log, /write/)
})

test("a write that does not read back is a failure", async () => {
  await fails(new FileBoard({ deadSector: STORE }).flash(), /does not hold what was written/)
})

test("a board that a power cut formatted is told of its last backup with saves", async () => {
  const board = await usedBoard()
  await board.backup(join(scratch(), "saves.bin"))
  board.store = new Uint8Array(0x8000)
  switchOn(board)
  const said = await board.flash()
  assert.deepEqual(savesIn(/pocket-arcade restore "(.*)"/.exec(said)[1]), someSaves())
})

test("a damaged note of an unfinished write is named", async () => {
  const board = await interrupted(AT_THE_START)
  writeFileSync(
    backups().find(path => !path.endsWith(".bin")),
    "junk",
  )
  await fails(board.flash(), /unfinished-write: .*damaged[^]*restore the newest backup/)
})
