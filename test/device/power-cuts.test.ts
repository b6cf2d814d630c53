// Power cuts inside the flash operations of the real firmware.
import assert from "node:assert/strict"
import { test } from "node:test"
import { save2048 } from "../../tools/games/2048/save.ts"
import { saveSliding } from "../../tools/games/sliding/save.ts"
import { sokobanBucket } from "../../tools/games/sokoban/save.ts"
import { CutCounts, mount, Owner } from "../../tools/harness/soak/owner.ts"
import { withFullLog, withSaves } from "../../tools/harness/soak/wear.ts"
import { salvage } from "../../tools/saves/salvage.ts"
import { cutOperation } from "../../tools/virtual/power-cut.ts"
import { seededRandom } from "../../tools/virtual/random.ts"
import { installProgram, writeRecords } from "../../tools/virtual/store-edit.ts"
import { liveLog, LOG_BYTES } from "../../tools/virtual/store-log.ts"
import { salvage } from "../../tools/saves/salvage.ts"
import { readStore } from "../../tools/virtual/store.ts"
import { firmwareFor, Player, runtime } from "../support/player.ts"

const firmware = await firmwareFor()
const random = seededRandom(1)
const saves = [
  save2048([2, 4, 8, ...Array(13).fill(0)], { score: 1234 }),
  saveSliding([0, 1, 2, 3, 4, 5, 6, 8, 7], { score: 40 }),
  sokobanBucket(0, [{ tag: 1, moves: 9, pushes: 9 }]),
]
// With 2048 as the game last played, resuming it writes nothing, so the sweeps see every write.
const settings = new Player(firmware, { records: saves }).resume("2048").records.get("settings")
const used = writeRecords(runtime, installProgram(runtime, firmware.image), [...saves, ["settings", settings]])

/** Saves a game again and again until `enough`, and gives each flash operation with the store before it. */
function saving(flash, enough) {
  const player = new Player(firmware, { flash }).resume("2048")
  const steps = []
  player.handheld.onFlashOperation = operation => steps.push({ operation, before: player.handheld.flash() })
  while (!enough(player.handheld.flash(), steps)) player.play("pause a")
  return steps
}

const oneSave = flash => saving(flash, (_, steps) => steps.length).slice(0, 2)

/** Cuts each step at each share of its length that `shares` gives. */
function sweep(steps, shares, onCut = () => {}) {
  const owner = new Owner(runtime, firmware.image)
  const counts = new CutCounts()
  for (const { operation, before } of steps) {
    owner.note(before, operation.startMs)
    const uncut = cutOperation(before, operation, 1, random)
    for (const progress of shares(operation)) {
      const cut = cutOperation(before, operation, progress, random)
      assert.notEqual(salvage(cut)?.flaw, "damaged", `the ${operation.kind} at ${operation.offset}`)
      const aftermath = owner.recover(cut, uncut)
      counts.add(aftermath)
      onCut(aftermath)
    }
  }
  return counts
}

const everyByte = ({ length }) => Array.from({ length }, (_, i) => (i + 0.5) / length)

test("a cut inside a save loses everything from a store with log 1 blank, as release 1.0.0 made them", () => {
  const steps = oneSave(used.slice().fill(0xff, LOG_BYTES, 2 * LOG_BYTES))
  const { healed, repaired, lost } = sweep(steps, everyByte)
  assert.ok(lost > 5 * (healed + repaired), `${lost} lost`)

  const passedThrough = installProgram(runtime, firmware.image, steps[0].before)
  assert.equal(sweep(oneSave(passedThrough), everyByte).lost, 0)
})

test("no cut through two compactions loses the program or the saves", t => {
  const steps = saving(used, flash => liveLog(flash).generation === liveLog(used).generation + 2)
  const erases = steps.map(step => step.operation).filter(({ kind }) => kind === "erase")
  assert.equal(erases.length, 8)
  // Every operation in and around a compaction is cut three times or more. Of the like saves between, one in four.
  const shares = ({ kind, startMs }) => {
    if (kind === "erase") return [0.00001, 0.1, 0.3, 0.6, 0.9999]
    if (erases.some(erase => Math.abs(erase.startMs - startMs) < 2000)) return [random(), random(), 0.9999]
    return random() < 0.25 ? [random()] : []
  }
  const samples = new Map()
  const counts = sweep(steps, shares, ({ outcome, darkBoot, mountedTorn, flash }) =>
    samples.set([outcome, darkBoot, mountedTorn, liveLog(flash)?.generation].join(), flash),
  )
  t.diagnostic(counts.summary())
  assert.equal(counts.lost, 0)
  assert.ok(counts.darkBoots > 100 && counts.repaired > 100)
  // Of each kind of outcome, one is played.
  for (const flash of samples.values()) new Player(firmware, { flash }).resume("2048").sees("1234")
})

test("a tear in log 0 is dark once, and a power cycle does not mend it behind the model's back", () => {
  const [{ before, operation }] = oneSave(used)
  const torn = cutOperation(before, operation, 0.5, random)
  assert.throws(() => new Player(firmware, { flash: torn }), /stayed dark/)
  new Player(firmware, { flash: mount(runtime, torn) }).resume("2048").sees("1234")
})

test("a cut at any byte of a save in log 1 is repaired with every finished save", () => {
  const inLog1 = saving(withFullLog(used), (_, steps) => steps.length > 20).at(-2).before
  assert.equal(liveLog(inLog1).start, LOG_BYTES)
  const counts = sweep(oneSave(inLog1), everyByte)
  assert.deepEqual([counts.lost, counts.largestRollback.writes], [0, 0])
  assert.ok(counts.repaired > 40 && counts.mountedTorn >= 4)
})

test("a second cut, while a dark boot formats log 0, loses nothing that log 1 holds", () => {
  const inLog1 = used.slice().fill(0xff, 0, LOG_BYTES)
  for (const flash of [used, inLog1]) {
    const [{ before, operation }] = oneSave(flash)
    let state = cutOperation(before, operation, 0.5, random)
    const formatted = mount(runtime, state)
    const format = [
      ...[0, 1, 2, 3].map(page => ({ kind: "erase", offset: page * 4096, length: 4096 })),
      { kind: "program", offset: 0, length: 24, data: formatted.slice(0, 24) },
    ]
    for (const step of format) {
      for (const progress of [0.0001, 0.1, 0.4, 0.7, 0.9999]) {
        const cut = cutOperation(state, step, progress, random)
        for (const found of [cut, mount(runtime, cut)])
          assert.deepEqual(readStore(salvage(found).flash), readStore(before))
      }
      state = cutOperation(state, step, 1, random)
    }
    assert.deepEqual(state, formatted)
  }
})

test("saves made after an entry that lacks its size are recovered too", () => {
  const [, { before, operation }] = oneSave(used)
  const torn = cutOperation(before, operation, 20 / 24, random)
  const player = new Player(firmware, { flash: torn }).open("2048").lacks("Continue")
  player.play("b left a").choose("Effects: 3").play("b wait:500")
  const { flash, flaw } = salvage(player.handheld.flash())
  assert.equal(flaw, "torn")
  new Player(firmware, { flash }).open("settings").sees("Effects: off")
  new Player(firmware, { flash }).resume("2048").sees("1234")
})

// The runtime's format leaves no way round this one, so it is a stated limit.
test("two cuts can lose the saves: one in a compaction, the next in a smaller save that still fits log 0", () => {
  // This leaves 40 bytes: room for the settings, but not for a save of 2048.
  const nearlyFull = withFullLog(withSaves(used, [["settings", settings]]), 40)
  const [{ before, operation }] = oneSave(nearlyFull)
  assert.deepEqual([operation.kind, operation.offset], ["erase", LOG_BYTES])
  const player = new Player(firmware, { flash: cutOperation(before, operation, 0.5, random) })
  const steps = []
  player.handheld.onFlashOperation = next => steps.push({ operation: next, before: player.handheld.flash() })
  player.open("settings").choose("Effects: 3").play("b wait:500")
  assert.equal(sweep(steps, () => [0.5]).lost, 2)
})
