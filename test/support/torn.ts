// Stores that a power cut has torn, made by cutting the runtime's own writes short.
import assert from "node:assert/strict"
import { liveLog, LOG_BYTES } from "../../tools/virtual/store-log.ts"
import { readStore } from "../../tools/virtual/store.ts"
import { Vm } from "../../tools/virtual/vm.ts"
import { runtime } from "./player.ts"

export const TORN = /A power cut tore a write in .*every finished save is kept/

/** The store after the runtime has saved `records` as it does on a board: to the log in use alone. */
export function savedOnBoard(flash, records) {
  const vm = new Vm(runtime, flash, { nowMs: () => 0, log: () => {} })
  vm.start()
  for (const [key, value] of records)
    assert.equal(vm.call.jd_settings_set_bin(vm.put(Buffer.from(`:${key}`)), vm.put(value), value.length), 0)
  return vm.flash()
}

/** The same saves, with a write to log 0 or 1 cut off between its value and its entry. */
export function tornIn(log, flash) {
  const scratch = fill => [
    ["scratch", new Uint8Array(200).fill(fill)],
    ["scratch", Uint8Array.of(0)],
  ]
  for (let i = 1; liveLog(flash).start !== log * LOG_BYTES; i++) flash = savedOnBoard(flash, scratch(i))
  const written = savedOnBoard(flash, [["unfinished", new Uint8Array(16).fill(7)]])
  const { offset, value } = liveLog(written).entries.at(-1)
  const torn = flash.slice()
  torn.set(value, offset)
  assert.ok(liveLog(torn).torn)
  return torn
}

/** The store has these saves, and has them still if log 0 is lost. */
export function assertBothLogs(flash, records) {
  assert.ok(records.size)
  assert.deepEqual(readStore(flash)?.records, records)
  assert.deepEqual(readStore(flash.slice().fill(0xff, 0, LOG_BYTES))?.records, records)
}
