import assert from "node:assert/strict"
import { writeFileSync } from "node:fs"
import { join } from "node:path"
import { PassThrough } from "node:stream"
import { test } from "node:test"
import { findEsptool } from "../../tools/flash/esptool.ts"
import { onlyPort, unixPorts } from "../../tools/flash/ports.ts"
import { withTerminal } from "../../tools/flash/terminal.ts"
import { refuses, scratch } from "../support/cli.ts"
import { fails, FileBoard, fileWith, standIn, usedBoard } from "./bench.ts"
import { runtimeFile } from "./runtime-file.ts"

async function findAmong(programs) {
  const { PATH } = process.env
  const folder = scratch()
  for (const [name, version] of Object.entries(programs)) standIn(version, join(folder, name))
  Object.assign(process.env, { PATH: folder, ESPTOOL: "" })
  return findEsptool().finally(() => (process.env.PATH = PATH))
}

test("esptool is found under each of its names, and one that is too old is passed over", async () => {
  assert.deepEqual(await findAmong({ esptool: "5.1.0" }), { command: ["esptool"], version: "5.1.0" })
  assert.deepEqual((await findAmong({ esptool: "2.8", "esptool.py": "4.7.0" })).command, ["esptool.py"])
  // The stand-in knows no -m, so it is told what to do ahead of it.
  assert.deepEqual((await findAmong({ python3: "4.7.0 version" })).command, ["python3", "-m", "esptool"])
  await fails(findAmong({ esptool: "3.3" }), /esptool 3\.3 is too old[^]*pip install esptool/)
})

test("no esptool, and an ESPTOOL that is none", async () => {
  const args = ["backup", "saves.bin", "--port", new FileBoard().port]
  await refuses(args, /none was found[^]*pip install esptool/, { env: { PATH: scratch(), ESPTOOL: "" } })
  process.env.ESPTOOL = fileWith("not a program")
  await fails(findEsptool(), /ESPTOOL is set to .*some file\.bin, which does not run as esptool/)
})

test("the only USB serial port is taken; none or several get advice", () => {
  const among = (...names) => {
    const folder = scratch()
    for (const name of ["ttyS0", "tty1", "cu.Bluetooth-Incoming-Port", ...names])
      writeFileSync(join(folder, name), "")
    return onlyPort(unixPorts(folder))
  }
  assert.match(among("ttyACM0"), /ttyACM0$/)
  assert.match(among("tty.usbserial-0001", "cu.usbserial-0001"), /cu\.usbserial-0001$/)
  assert.throws(() => among(), /No board was found.*cable that carries data/)
  assert.throws(() => among("ttyUSB0", "ttyUSB1"), /several.*\n {2}--port .*ttyUSB0\n {2}--port .*ttyUSB1$/)
})

test("each reason for not reaching the board gets its own advice", async () => {
  const board = new FileBoard()
  for (const [fault, message] of [
    [{ unplugged: true }, /cannot be opened\. Check that the board is plugged in/],
    [
      { openError: "[Errno 13] Permission denied" },
      /no permission to use .*\. (Run "sudo usermod|Give your user)/,
    ],
    [{ openError: "[Errno 11] Could not exclusively lock port" }, /is in use\. Close the program/],
    [{ openError: "PermissionError(13, 'Access is denied.', None, 5)" }, /is in use/],
    [{ stubless: true }, /lacks its flasher stub.*pipx install esptool/],
    [{ silent: true }, /No ESP32 answers.*Hold BOOT/],
  ])
    await fails(board.plugIn(fault).backup(join(scratch(), "saves.bin")), message)
})

test("the wrong chip is named, with the boards that have it, and is not written to", async () => {
  const board = await usedBoard({ chip: "ESP32-C3" })
  const wrong = /has an ESP32-C3, but devkit_st7735 has an ESP32\.[^]*c3_st7735/
  const file = fileWith(board.store)
  await fails(board.flash({ runtime: fileWith(runtimeFile("esp32")) }), wrong)
  await fails(board.backup(file, { board: "devkit_st7735" }), wrong)
  await fails(board.restore(file, { board: "devkit_st7735" }), wrong)
  await fails(board.plugIn({ chip: "ESP8266" }).restore(file), /has an ESP8266\. Pocket Arcade needs one of/)
  assert.doesNotMatch(board.log, /write/)
})

/** What a terminal shows of `work` when these keys are typed. */
async function onTerminal(keys, work) {
  const [input, output] = [0, 1].map(() => Object.assign(new PassThrough(), { isTTY: true }))
  input.write(keys)
  await withTerminal(false, work, input, output)
  return output.read().toString()
}

test("at a terminal only yes is yes", async () => {
  const ask = terminal => terminal.confirm("Erase?")
  assert.match(await onTerminal("Y\r", ask), /Erase\? \[y\/N\]/)
  for (const keys of ["\r", "no\r", "\x03", "\x04"]) await fails(onTerminal(keys, ask), /was not changed/)
})

test("at a terminal each step redraws one line", async () => {
  const shown = await onTerminal("", async terminal => {
    for (const percent of [1, 1.5, 100]) terminal.progress("One", percent)
    terminal.progress("Two", 50)
  })
  assert.equal(shown, "\rOne: 1%  \rOne: 100%  \n\rTwo: 50%  \n")
})
