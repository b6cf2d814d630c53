// The layout of the stores that the tools write, and the model of a cut.
import assert from "node:assert/strict"
import { readFileSync } from "node:fs"
import { join } from "node:path"
import { test } from "node:test"
import { gunzipSync } from "node:zlib"
import { ROOT } from "../../tools/disk/paths.ts"
import { withSaves } from "../../tools/harness/soak/wear.ts"
import { cutOperation } from "../../tools/virtual/power-cut.ts"
import { seededRandom } from "../../tools/virtual/random.ts"
import { installProgram, writeRecords } from "../../tools/virtual/store-edit.ts"
import { liveLog, LOG_BYTES } from "../../tools/virtual/store-log.ts"
import { salvage } from "../../tools/saves/salvage.ts"
import { blankStore, DELETED, readStore } from "../../tools/virtual/store.ts"
import { firmwareFor, runtime } from "../support/player.ts"

const old = new Uint8Array(gunzipSync(readFileSync(join(ROOT, "test", "fixtures", "store-1.0.0.bin.gz"))))
const { image } = await firmwareFor()
const EMPTY = new Uint8Array()

function assertBothLogs(flash, program, records) {
  const fallback = flash.slice().fill(0xff, 0, LOG_BYTES)
  assert.equal(liveLog(flash).start, 0)
  assert.ok(liveLog(fallback).generation > 1)
  for (const each of [flash, fallback]) {
    assert.deepEqual(readStore(each).program, program)
    assert.deepEqual(readStore(each).records, records)
    assert.ok(liveLog(each).entries.every(({ value }) => value.length > 1))
  }
}

test("each store that the tools write has the program and the saves in both logs", () => {
  const { program, records } = readStore(old)
  const added = [["new", Uint8Array.of(1, 2, 3)]]
  assert.notEqual(program.length, image.length)
  assertBothLogs(installProgram(runtime, image), image, new Map())
  assertBothLogs(installProgram(runtime, program, old), program, records)
  assertBothLogs(installProgram(runtime, image, old), image, records)
  assertBothLogs(writeRecords(runtime, old, added), program, new Map([...records, ...added]))
  assertBothLogs(writeRecords(runtime, blankStore(), added), undefined, new Map(added))
})

test("the marker and an empty value both read as absent, and the tools write neither", () => {
  const { program, records } = readStore(old)
  const deleted = withSaves(old, [
    ["2048", EMPTY],
    ["blocks", DELETED],
  ])
  records.delete("2048")
  records.delete("blocks")
  assert.deepEqual(readStore(deleted).records, records)
  assertBothLogs(installProgram(runtime, program, deleted), program, records)
  records.delete("soko")
  assertBothLogs(writeRecords(runtime, deleted, [["soko", EMPTY]]), program, records)
})

test("a whole store is recovered as it is, a torn one is not edited unasked, and other data is no store", () => {
  assert.deepEqual([salvage(old).flash, salvage(old).flaw], [old, undefined])
  const torn = old.slice()
  torn[liveLog(old).start + 24 * (liveLog(old).entries.length + 1)] = 0x3a
  assert.equal(readStore(torn), undefined)
  assert.throws(() => installProgram(runtime, readStore(old).program, torn), /not a store/)
  assertBothLogs(salvage(torn).flash, readStore(old).program, readStore(old).records)
  for (const other of [blankStore(), new Uint8Array(old.length), old.subarray(1), EMPTY])
    assert.equal(salvage(other), undefined)
})

test("whatever damage a log has, what is recovered from it can be read", () => {
  const random = seededRandom(1)
  const { start, entries } = liveLog(old)
  for (let round = 0; round < 300; round++) {
    const flash = old.slice()
    for (let i = 0; i < 4; i++)
      flash[start + 24 + Math.floor(random() * 24 * entries.length)] = random() * 256
    assert.ok(readStore(salvage(flash).flash), `round ${round}`)
  }
})

test("a cut leaves part of a program's bytes and bits, or a page that is neither old nor blank", () => {
  const random = seededRandom(1)
  const zeros = { kind: "program", offset: 8, length: 4, data: new Uint8Array(4) }
  const [first, second, inHand, last] = cutOperation(blankStore(), zeros, 2.5 / 4, random).subarray(8)
  assert.deepEqual([first, second, last], [0, 0, 0xff])
  assert.ok(inHand > 0 && inHand < 0xff)

  const erase = { kind: "erase", offset: 0, length: 4096 }
  const halfway = cutOperation(old, erase, 0.6, random)
  assert.ok(new Set(halfway.subarray(0, 4096)).size > 200)
  assert.deepEqual(halfway.subarray(4096), old.subarray(4096))
  assert.deepEqual(cutOperation(old, erase, 1, random), old.slice().fill(0xff, 0, 4096))
})
