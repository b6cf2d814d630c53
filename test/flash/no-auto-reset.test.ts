// Boards that esptool cannot put into their bootloader, or cannot get out of it.
import assert from "node:assert/strict"
import { join } from "node:path"
import { test } from "node:test"
import { onlyPort } from "../../tools/flash/ports.ts"
import { scratch } from "../support/cli.ts"
import {
  fails,
  FileBoard,
  fileWith,
  savesIn,
  someSaves,
  standIn,
  storeWith,
  usedBoard,
  yes,
} from "./bench.ts"

const HINT = /press its reset button/
const newFile = () => join(scratch(), "saves.bin")
const runsOf = board => board.log.trim().split("\n")

for (const [autoReset, version] of [
  ["none", "5.3.1"],
  ["half", "5.3.1"],
  ["half", "4.8.1"],
])
  test(`with auto-reset "${autoReset}" and esptool ${version}, following the advice is enough`, async () => {
    process.env.ESPTOOL = standIn(version)
    const board = await usedBoard({ autoReset })
    const file = newFile()
    await fails(board.backup(file), /No ESP32 answers.*Hold BOOT while you tap RESET/)

    assert.match(await board.startBootloader().flash(), HINT)
    assert.match(await board.startBootloader().backup(file), HINT)
    assert.deepEqual(savesIn(file), someSaves())
    await board.startBootloader().restore(fileWith(await storeWith(someSaves("other"))), { answer: yes })
    assert.deepEqual(board.saves, someSaves("other"))
    assert.deepEqual(runsOf(board), [
      "no-reset read-flash no-reset-stub 115200",
      "no-reset verify-flash no-reset-stub 115200",
      "no-reset write-flash hard-reset 460800",

      "no-reset read-flash no-reset-stub 115200",
      "no-reset verify-flash hard-reset 460800",

      "no-reset read-flash no-reset-stub 115200",
      "no-reset verify-flash no-reset-stub 115200",
      "no-reset read-mac no-reset-stub 115200",
      "no-reset write-flash hard-reset 460800",
    ])
  })

test("a board with auto-reset is read at full speed, and restarts with no hint", async () => {
  const board = await usedBoard({ restartsOnOpen: true })
  assert.doesNotMatch(await board.flash(), HINT)
  assert.equal(board.runs, "program")
  assert.deepEqual(runsOf(board), [
    "reset read-flash no-reset-stub 460800",
    "reset verify-flash no-reset-stub 460800",
    "reset write-flash hard-reset 460800",
  ])
})

test("a board that restarts while a question waits is reset into its bootloader again", async () => {
  const board = (await usedBoard()).startBootloader()
  await board.restore(fileWith(await storeWith(someSaves("other"))), { answer: () => board.plugIn() })
  assert.deepEqual(board.saves, someSaves("other"))
})

test("a backup is made though the restart fails", async () => {
  const file = newFile()
  assert.match(await (await usedBoard({ cannotReset: true })).backup(file), HINT)
  assert.deepEqual(savesIn(file), someSaves())
})

for (const chip of ["ESP32-C3", "ESP32-S3"])
  test(`an ${chip} that may be on its own USB port gets the hint to press reset`, async () => {
    const native = (await usedBoard({ chip, nativeUsb: true })).startBootloader()
    assert.match(await native.backup(newFile()), HINT)
    assert.equal(native.runs, "bootloader")
    assert.match(await native.plugIn().backup(newFile()), HINT)

    const bridged = await usedBoard({ chip })
    assert.doesNotMatch(await bridged.backup(newFile()), HINT)
    process.env.ESPTOOL = standIn("4.8.1")
    assert.match(await bridged.backup(newFile()), HINT)
  })

test("a board's file may have its own way into the bootloader", async () => {
  const badge = new FileBoard({ chip: "ESP32-S3", autoReset: "none" })
  await fails(badge.backup(newFile(), { board: "fri3d_2024" }), /^(?![^]*BOOT).*Hold START.*tap RESET/)
  assert.throws(() => onlyPort([], "Hold X."), /try again: Hold X\.$/)
})
