// Stands in for esptool. The "port" is a folder with the board's facts and a file for its flash.
// Usage: stand-in.js VERSION ARGUMENTS...
import { appendFileSync, existsSync, readFileSync, writeFileSync } from "node:fs"
import { join } from "node:path"

const [version, ...args] = process.argv.slice(2)
const isOld = parseInt(version) < 5

/** @type {(message: string) => never} */
function fatal(message) {
  console.error(`\nA fatal error occurred: ${message}`)
  process.exit(2)
}

/** @type {(word: string) => string} */
function inDialect(word) {
  if (word.includes(isOld ? "-" : "_")) fatal(`invalid choice: ${word}`)
  return word.replaceAll("_", "-")
}

console.log(`esptool${isOld ? ".py" : ""} v${version}`)
if (args[0] === "version") process.exit()
const options = {}
while (args[0].startsWith("--")) options[args.shift().slice(2)] = args.shift()
const command = inDialect(args.shift())

const [factsPath, flashPath] = ["board.json", "flash.bin"].map(name => join(options.port, name))
const closed = `Could not open ${options.port}, the port is busy or doesn't exist.`
if (!existsSync(factsPath)) fatal(`${closed}\n([Errno 2] No such file or directory)`)
const board = JSON.parse(readFileSync(factsPath, "utf8"))
if (board.unplugged) fatal(`${closed}\n([Errno 2] No such file or directory)`)
if (board.openError) fatal(`${closed}\n(${board.openError})`)
if (board.stubless) {
  console.error("FileNotFoundError: [Errno 2] No such file or directory: 'stub_flasher/stub_flasher_32.json'")
  process.exit(1)
}

// What the chip runs, and at which rate it listens, outlast this process.
const statePath = join(options.port, "state.json")
const chip = JSON.parse(readFileSync(statePath, "utf8"))
process.on("exit", () => writeFileSync(statePath, JSON.stringify(chip)))
const [before, after] = [options.before ? inDialect(options.before) : "reset", inDialect(options.after)]
const greetingBaud = Math.min(+options.baud, 115200)
// "full" pulls RESET and BOOT, "half" pulls only RESET and so starts the program, and "none" pulls neither.
const { autoReset = "full" } = board
if (board.restartsOnOpen) chip.runs = "program"
if (before === "reset" && autoReset !== "none")
  Object.assign(chip, { runs: autoReset === "full" ? "bootloader" : "program", baud: undefined })
if (board.silent || chip.runs === "program" || (chip.baud ?? greetingBaud) !== greetingBaud)
  fatal("Failed to connect to Espressif device: No serial data received.")
// As with esptool 5.3, nothing but a reset brings the stub's rate down again.
chip.baud = +options.baud
appendFileSync(join(options.port, "log"), `${before} ${command} ${after} ${options.baud}\n`)
const description = `${board.chip} (QFN32) (revision ${board.revision ?? "v0.4"})`
if (isOld) console.log(`Detecting chip type... ${board.chip}\nChip is ${description}\nMAC: ${board.mac}`)
else {
  console.log(`Connected to ${board.chip} on ${options.port}:\nChip type:          ${description}`)
  if (board.nativeUsb) console.log("USB mode:           USB-Serial/JTAG")
  console.log(`MAC:                ${board.mac}`)
}

const flash = readFileSync(flashPath)

/** @type {() => never} */
function pullCable() {
  writeFileSync(flashPath, flash)
  writeFileSync(factsPath, JSON.stringify({ ...board, unplugged: true }))
  fatal("The chip stopped responding.")
}

if (command === "read-flash") {
  if (board.pullInRead) pullCable()
  const bytes = flash.subarray(+args[0], +args[0] + +args[1])
  if (board.badRead) bytes[100] ^= 1
  console.log(isOld ? `${+args[1]} (100 %)` : `Reading from ${args[0]} [====] 100.0% ${+args[1]} bytes...`)
  writeFileSync(args[2], board.shortRead ? bytes.subarray(0, 4096) : bytes)
} else if (command === "verify-flash") {
  const bytes = readFileSync(args[1])
  if (!bytes.equals(flash.subarray(+args[0], +args[0] + bytes.length))) {
    console.log(isOld ? "-- verify FAILED (digest mismatch)" : "Verification failed (digest mismatch).")
    fatal("Verification failed.")
  }
  console.log(isOld ? "-- verify OK (digest matched)" : "Verification successful (digest matched).")
} else if (command === "write-flash") {
  for (let i = 0; i < args.length; i += 2) {
    const [start, bytes] = [+args[i], readFileSync(args[i + 1])]
    for (let done = 0; done < bytes.length; done += 4096) {
      const at = start + done
      if (at === board.pullAt) {
        // The erasing runs ahead of the writing, by a sector or by a whole block.
        flash.fill(0xff, at, at + (board.erasedAhead ?? 4096))
        pullCable()
      }
      if (at !== board.deadSector) bytes.copy(flash, at, done, done + 4096)
    }
    const address = `0x${start.toString(16).padStart(8, "0")}`
    console.log(`Writing at ${address}${isOld ? "... (100 %)" : " [====] 100.0% 9/9 bytes..."}`)
    writeFileSync(flashPath, flash)
    if (!bytes.equals(flash.subarray(start, start + bytes.length)))
      fatal("MD5 of file does not match data in flash!")
    console.log("Hash of data verified.")
  }
} else if (command !== "read-mac") fatal(`invalid choice: ${command}`)

if (after === "hard-reset") {
  if (board.cannotReset) fatal("chip was placed into download mode")
  // A reset over the chip's own USB port does not sample BOOT again.
  const staysPut = autoReset === "none" || (board.nativeUsb && chip.byHand)
  if (!staysPut) chip.runs = "program"
}
