// A computer with the stand-in esptool and folders of its own, and boards to plug into it.
import assert from "node:assert/strict"
import { existsSync, readFileSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { beforeEach } from "node:test"
import { UserError } from "../../tools/terminal/errors.ts"
import { listFiles } from "../../tools/disk/files.ts"
import { backup } from "../../tools/flash/backup.ts"
import { flash } from "../../tools/flash/flash.ts"
import { restore } from "../../tools/flash/restore.ts"
import { ROOT } from "../../tools/disk/paths.ts"
import { withHeader } from "../../tools/saves/record.ts"
import { blankStore, readStore } from "../../tools/virtual/store.ts"
import { installProgram, writeRecords } from "../../tools/virtual/store-edit.ts"
import { Vm } from "../../tools/virtual/vm.ts"
import { scratch } from "../support/cli.ts"
import { firmwareFor, runtime } from "../support/player.ts"
import { noise, runtimeFile } from "./runtime-file.ts"

export const STORE = 0x1c0000
export const STORE_END = 0x200000

export function fileWith(bytes, name = "some file.bin") {
  const path = join(scratch(), name)
  writeFileSync(path, bytes)
  return path
}

/** Writes a program that runs the stand-in as this version of esptool, and returns its path. */
export function standIn(version, path = join(scratch(), "esptool")) {
  const script = join(ROOT, "test", "flash", "stand-in.js")
  writeFileSync(path, `#!/bin/sh\nexec "${process.execPath}" "${script}" ${version} "$@"\n`, { mode: 0o755 })
  return path
}

beforeEach(() => {
  process.env.ESPTOOL = standIn("5.1.0")
  process.env.POCKET_ARCADE_DATA = scratch()
  // A scheme that cannot be fetched, so that no test reaches the real release by mistake.
  process.env.POCKET_ARCADE_MIRROR = "nowhere:"
})

export const backups = () =>
  listFiles(process.env.POCKET_ARCADE_DATA).map(name => join(process.env.POCKET_ARCADE_DATA, name))

/** Records that fill more than a sector of the log, so that a write can break off among them. */
export const someSaves = (seed = "saves") =>
  new Map(Array.from({ length: 30 }, (_, i) => withHeader(`key${i}`, 1, noise(196, seed + i))))

export async function storeWith(records, board = "devkit_st7735") {
  const { image } = await firmwareFor(board)
  return writeRecords(runtime, installProgram(runtime, image, blankStore()), records)
}

export const savesIn = path => readStore(new Uint8Array(readFileSync(path))).records

/** Keeps what is said and asked, and gives `answer` to every question. */
export function fakeTerminal(answer = () => assert.fail("no question was expected")) {
  const terminal = {
    said: "",
    steps: new Map(),
    say: line => (terminal.said += `${line}\n`),
    progress: (step, percent) => terminal.steps.set(step, percent),
    confirm: async question => {
      terminal.say(question)
      if (!answer()) throw new UserError("Declined.")
    },
  }
  return terminal
}

export const yes = () => true
export const no = () => false

export async function fails(promise, message) {
  await assert.rejects(promise, error => {
    assert.ok(error instanceof UserError, error.stack)
    assert.match(error.message, message)
    return true
  })
}

export class FileBoard {
  port = scratch()

  constructor({ store, ...facts } = {}) {
    this.facts = { chip: "ESP32", mac: "24:0a:c4:00:00:01", ...facts }
    this.plugIn()
    writeFileSync(join(this.port, "flash.bin"), Buffer.alloc(STORE_END + 0x10000, 0xff))
    if (store) this.store = store
  }

  /** Connects the board afresh, with these faults and no others. */
  plugIn(faults = {}) {
    writeFileSync(join(this.port, "board.json"), JSON.stringify({ ...this.facts, ...faults }))
    writeFileSync(join(this.port, "state.json"), JSON.stringify({ runs: "program" }))
    return this
  }

  /** Holds BOOT, taps RESET, and lets go. */
  startBootloader() {
    writeFileSync(join(this.port, "state.json"), JSON.stringify({ runs: "bootloader", byHand: true }))
    return this
  }

  /** "program" or "bootloader". */
  get runs() {
    return JSON.parse(readFileSync(join(this.port, "state.json"), "utf8")).runs
  }

  get bytes() {
    return readFileSync(join(this.port, "flash.bin"))
  }

  get store() {
    return new Uint8Array(this.bytes.subarray(STORE, STORE_END))
  }

  set store(store) {
    const { bytes } = this
    bytes.set(store, STORE)
    writeFileSync(join(this.port, "flash.bin"), bytes)
  }

  get saves() {
    return readStore(this.store)?.records
  }

  /** Each run of esptool that reached the board: what came before, its command, what came after, and the baud rate. */
  get log() {
    const path = join(this.port, "log")
    return existsSync(path) ? readFileSync(path, "utf8") : ""
  }

  async run(command, { answer, ...options }) {
    const terminal = fakeTerminal(answer)
    await command({ port: this.port, baud: 460800, ...options }, terminal)
    return terminal.said
  }

  flash(options = {}) {
    const chip = this.facts.chip.replace("-", "").toLowerCase()
    return this.run(flash, { board: "devkit_st7735", runtime: fileWith(runtimeFile(chip)), ...options })
  }

  backup(path, options = {}) {
    return this.run((...rest) => backup(path, ...rest), options)
  }

  restore(path, options = {}) {
    return this.run((...rest) => restore(path, ...rest), options)
  }
}

/** The runtime starts, and formats log 0 of a store that it cannot mount. */
export function switchOn(board) {
  const vm = new Vm(runtime, board.store, { nowMs: () => 0, log: () => {} })
  vm.start()
  board.store = vm.flash()
}

export async function usedBoard(facts = {}) {
  return new FileBoard({ store: await storeWith(someSaves()), ...facts })
}
