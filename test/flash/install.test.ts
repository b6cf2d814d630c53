import assert from "node:assert/strict"
import { readFileSync } from "node:fs"
import { join } from "node:path"
import { test } from "node:test"
import { loadBoard } from "../../tools/project/boards/boards.ts"
import { CHIPS } from "../../tools/virtual/chips.ts"
import { buildFirmware } from "../../tools/compile/build.ts"
import { withHeader } from "../../tools/saves/record.ts"
import { readStore } from "../../tools/virtual/store.ts"
import { refuses, scratch, succeeds } from "../support/cli.ts"
import { firmwareFor, Player } from "../support/player.ts"
import {
  backups,
  fails,
  FileBoard,
  fileWith,
  no,
  savesIn,
  someSaves,
  standIn,
  STORE,
  STORE_END,
  storeWith,
  usedBoard,
  yes,
} from "./bench.ts"
import { noise, runtimeFile } from "./runtime-file.ts"

/** Switches on a virtual handheld that has nothing but what is in the board's flash. */
function boot(board, firmware) {
  const { store, bytes } = board
  const config = new Uint8Array(bytes.subarray(0x9000, 0xb000))
  return new Player({ ...firmware, config, image: readStore(store).program }, { flash: store })
}

const flags = board => [
  "--board",
  "devkit_st7735",
  "--port",
  board.port,
  "--runtime",
  fileWith(runtimeFile()),
]

test("install, play, save, update: the game goes on where it was", async () => {
  const board = new FileBoard()
  const firmware = await firmwareFor()
  const said = await succeeds(["flash", ...flags(board), "--baud", "921600"])
  assert.match(said, /Found an ESP32, MAC 24:0a:c4:00:00:01[^]*Writing the store: 100%[^]*is on the board\./)
  assert.match(board.log, /^(.* 921600\n)+$/)
  assert.deepEqual(backups(), [])

  const player = boot(board, firmware).start("2048", "Standard").play("left down right down pause")
  board.store = player.handheld.flash()
  const before = board.store

  const edit = sources =>
    sources.set(firmware.board.entry, `console.log("new")\n${sources.get(firmware.board.entry)}`)
  process.env.ESPTOOL = standIn("4.8.1")
  const updated = await board.flash({ edit })
  const [kept] = backups()
  assert.match(kept, /24-0a-c4-00-00-01.\d{4}-\d\d-\d\dT\d\d-\d\d-\d\dZ\.bin$/)
  assert.ok(updated.includes(`Backup: ${kept}\n`))
  assert.deepEqual(new Uint8Array(readFileSync(kept)), before)
  assert.deepEqual(readStore(board.store).program, (await buildFirmware({ edit })).image)

  const again = boot(board, firmware).resume("2048")
  assert.ok(again.handheld.log.some(line => /\bnew$/.test(line)))
  player.choose("Resume")
  for (const one of [player, again]) one.play("left up wait:500")
  assert.equal(again.screen.difference(player.screen), undefined)
})

// One board for each chip, and the one with a pin that the stock tools refuse.
for (const id of ["devkit_st7735", "c3_st7735", "s3_st7789", "t_display"])
  test(`a blank ${id} gets its runtime, config and program, and boots from them`, async () => {
    const { chip } = loadBoard(id).wiring
    const board = new FileBoard({ chip: CHIPS[chip].name })
    await board.flash({ board: id })
    const firmware = await firmwareFor(id)
    const wanted = Buffer.alloc(board.bytes.length, 0xff)
    wanted.set(runtimeFile(chip), chip === "esp32" ? 0x1000 : 0)
    wanted.fill(0xff, 0x9000, 0xb000).set(firmware.config, 0x9000)
    assert.ok(board.bytes.fill(0xff, STORE, STORE_END).equals(wanted))
    boot(board, firmware).open("2048").sees("New game")
  })

test("--erase asks, and keeps a backup", async () => {
  const board = await usedBoard()
  await refuses(["flash", ...flags(board), "--erase"], /Erase all saves[^]*no terminal.*--yes/)
  await fails(board.flash({ erase: true, answer: no }), /Declined/)
  assert.doesNotMatch(board.log, /write/)
  assert.match(board.log, /hard-reset \d+\n$/)

  const said = await succeeds(["flash", ...flags(board), "--erase", "--yes"])
  assert.equal(board.saves.size, 0)
  assert.ok(readStore(board.store).program)
  assert.deepEqual(savesIn(/pocket-arcade restore "(.*)"/.exec(said)[1]), someSaves())
})

test("--erase does not take the self-test's corrections for a game", async () => {
  const records = ["panel", "panel.scroll", "settings"].map(key => withHeader(key, 1, Uint8Array.of(1)))
  const said = await new FileBoard({ store: await storeWith(records) }).flash({ erase: true, answer: yes })
  assert.match(said, /would lose:\n.*Settings.*\nErase all/)
})

test("another firmware's data is copied, and overwritten only with consent", async () => {
  const data = new Uint8Array(noise(256 * 1024))
  const board = new FileBoard({ store: data })
  await fails(board.flash({ answer: no }), /Declined/)
  assert.doesNotMatch(board.log, /write/)
  assert.match(backups()[0], /-damaged\.bin$/)
  assert.deepEqual(new Uint8Array(readFileSync(backups()[0])), data)
  assert.match(await board.flash({ answer: yes }), /firmware it came with/)
  boot(board, await firmwareFor())
    .open("2048")
    .sees("New game")
})

test("with nowhere to keep the backup, the board is left alone", async () => {
  const board = await usedBoard()
  process.env.POCKET_ARCADE_DATA = fileWith("a file")
  await fails(board.flash(), /some file\.bin.*cannot write it/)
  assert.doesNotMatch(board.log, /write/)
})

test("a board that cannot be restarted over USB is flashed all the same", async () => {
  const said = await new FileBoard({ cannotReset: true }).flash()
  assert.match(said, /is on the board\.\n.*press its reset button/)
})

test("flash needs a board that exists, and a sensible baud rate", async () => {
  const port = ["--port", join(scratch(), "none")]
  await refuses(["flash", ...port], /Say which board.*devkit_st7735/)
  await refuses(["flash", ...port, "--board", "nope"], /no board "nope"/)
  await refuses(["flash", ...port, "--board", "xiaomiao", "--baud", "fast"], /--baud.*whole number/)
})
