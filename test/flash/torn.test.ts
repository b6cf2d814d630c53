import assert from "node:assert/strict"
import { readFileSync } from "node:fs"
import { test } from "node:test"
import { gunzipSync } from "node:zlib"
import { withHeader } from "../../tools/saves/record.ts"
import { LOG_BYTES } from "../../tools/virtual/store-log.ts"
import { readStore } from "../../tools/virtual/store.ts"
import { firmwareFor, Player } from "../support/player.ts"
import { assertBothLogs, savedOnBoard, TORN, tornIn } from "../support/torn.ts"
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

const LATER = [withHeader("later", 1, Uint8Array.of(1, 2, 3))]
const allSaves = () => new Map([...someSaves(), ...LATER])
const storeIn = path => new Uint8Array(readFileSync(path))

/** A store that was flashed, and then saved to, so that the other log lacks a save. */
const playedStore = async () => savedOnBoard(await storeWith(someSaves()), LATER)

async function darkBoard() {
  const board = new FileBoard({ store: tornIn(1, await playedStore()) })
  for (let boot = 0; boot < 2; boot++) switchOn(board)
  assert.equal(board.saves, undefined)
  return board
}

test("flashing the same program again is the whole repair of a dark board", async () => {
  const board = await darkBoard()
  const torn = board.store
  const said = await board.flash()
  assert.match(said, TORN)
  assert.match(said, /saves and scores kept/)
  assertBothLogs(board.store, allSaves())
  assert.deepEqual(storeIn(/unusable store: (.*)/.exec(said)[1]), torn)
  assert.deepEqual(savesIn(/Backup: (.*)/.exec(said)[1]), allSaves())

  const firmware = await firmwareFor()
  assert.deepEqual(readStore(board.store).program, firmware.image)
  new Player(firmware, { flash: board.store }).open("2048").sees("New game")
})

test("a tear in log 0 costs nothing before the dark boot, and after it the saves since the flash", async () => {
  const store = tornIn(0, await playedStore())
  const [unbooted, booted] = [new FileBoard({ store }), new FileBoard({ store })]
  assert.match(await unbooted.flash(), TORN)
  assertBothLogs(unbooted.store, allSaves())
  switchOn(booted)
  assert.doesNotMatch(await booted.flash(), TORN)
  assertBothLogs(booted.store, someSaves())
})

test("backup makes a whole file from a dark board, and may replace a torn backup", async () => {
  const board = await darkBoard()
  const older = tornIn(0, await storeWith(someSaves("older")))
  const file = fileWith(older)
  const said = await board.backup(file)
  assert.match(said, TORN)
  assert.match(said, /To mend it, run: pocket-arcade flash/)
  assertBothLogs(storeIn(file), allSaves())
  assert.deepEqual(storeIn(/held before is now in (.*Z\.bin)/.exec(said)[1]), older)
  assert.doesNotMatch(board.log, /write/)
  await fails(new FileBoard({ store: await storeWith([]) }).backup(fileWith(older)), /it has saves/)
})

test("restore takes a torn file's finished saves", async () => {
  const board = new FileBoard()
  assert.match(await board.restore(fileWith(tornIn(1, await playedStore()))), /tore a write in .*some file/)
  assertBothLogs(board.store, allSaves())
})

test("restore asks before it replaces a dark board's saves, and leaves it its program", async () => {
  const board = await darkBoard()
  const said = await board.restore(fileWith(await storeWith(someSaves("other"))), { answer: yes })
  assert.match(said, /tore a write in the board's store[^]*Replace the board's saves/)
  assertBothLogs(board.store, someSaves("other"))
  assert.deepEqual(readStore(board.store).program, (await firmwareFor()).image)
})

test("a store of release 1.0.0 gets its second log from backup and from flash", async () => {
  const store = new Uint8Array(
    gunzipSync(readFileSync(new URL("../fixtures/store-1.0.0.bin.gz", import.meta.url))),
  )
  const board = new FileBoard({ store })
  const file = fileWith("")
  await board.backup(file)
  await board.flash()
  for (const written of [storeIn(file), board.store]) assertBothLogs(written, readStore(store).records)
})

test("a repair whose cable is pulled is finished by the same command", async () => {
  const board = await darkBoard()
  await fails(board.plugIn({ pullAt: STORE + LOG_BYTES }).flash(), /saves are safe/)
  switchOn(board)
  await board.plugIn().flash()
  assertBothLogs(board.store, allSaves())
})

test("the older log that a cut write and a dark boot leave in use is not believed", async () => {
  const board = new FileBoard({ store: await playedStore() })
  await fails(board.plugIn({ pullAt: STORE, erasedAhead: 0 }).flash(), /saves are safe/)
  board.store = tornIn(0, board.store)
  switchOn(board)
  assert.deepEqual(board.saves, someSaves())
  await board.plugIn().flash()
  assertBothLogs(board.store, allSaves())
})

test("saves made after a cut write are kept, though a power cut then tore the store", async () => {
  const board = await usedBoard()
  await fails(board.plugIn({ pullAt: 0x1000, erasedAhead: 0 }).flash(), /saves are safe/)
  board.store = tornIn(1, savedOnBoard(board.store, LATER))
  assert.match(await board.plugIn().flash(), TORN)
  assertBothLogs(board.store, allSaves())
  assert.ok(backups().every(path => path.endsWith(".bin")))
})
