import assert from "node:assert/strict"
import { test } from "node:test"
import { buildFirmware } from "../../tools/compile/build.ts"
import { HEAP_SLACK_BYTES, soakHeap } from "../../tools/harness/soak/heap.ts"
import { soak } from "../../tools/harness/soak/soak.ts"
import { refuses, succeeds } from "../support/cli.ts"
import { firmwareFor, runtime } from "../support/player.ts"
import { below, FLOOR_ALONE, FLOOR_OVERALL, overall, soakWell } from "./soak-floors.ts"

test("a soak on the default board gets well into every game, and finds no fault", () =>
  soakWell("devkit_st7735"))

test("a soak that is too short falls below the floors", async () => {
  const { folders } = soak(runtime, await firmwareFor(), { minutes: 0.5, seed: 1 })
  assert.notDeepEqual(below(FLOOR_ALONE, folders), [])
  assert.ok(overall(folders) < FLOOR_OVERALL)
})

test("the heap is flat over changes of game and saves", async () => {
  // Enough rounds for new leaderboard rows, whose table must not grow.
  const { freeBytes } = soakHeap(runtime, await firmwareFor(), 400)
  assert.ok(freeBytes[0] - Math.min(...freeBytes) < 150, freeBytes.join())
  assert.match(await succeeds(["soak", "--heap", "10"]), /^10 changes of game and [1-3]\d saves/)
  await refuses(["soak", "--minutes", "0"], /whole number from 1/)
})

test("the command prints what came of its cuts", async () => {
  assert.match(
    await succeeds(["soak", "--minutes", "1", "--slowdown", "2"]),
    /[1-9]\d* cuts inside flash operations: \d+ healed.*\d+ repaired.* 0 lost\. Largest rollback: \d+ writes/,
  )
})

test("the soak finds a planted exception, and a planted leak", async () => {
  const path = "src/generated/games.ts"
  const planted = `
    import { Key, pressed } from "../engine/input"
    let leak: unknown
    let undos = 0
    const step = game0.step
    const sync = game0.sync
    game0.step = async () => {
      if (pressed & Key.B) undos++
      if (pressed & Key.Up && undos > 3) throw new Error("planted")
      return await step()
    }
    game0.sync = () => {
      sync()
      leak = [leak, Buffer.alloc(100)]
    }`
  const firmware = await buildFirmware({
    games: ["2048"],
    edit: sources => sources.set(path, sources.get(path) + planted),
  })
  assert.throws(
    () => soak(runtime, firmware, { minutes: 20, seed: 1 }),
    /--seed 1[^]*planted[^]*generated\/games.ts:\d+/,
  )
  const { freeBytes } = soakHeap(runtime, firmware, 20)
  assert.ok(freeBytes[0] - freeBytes.at(-1) > HEAP_SLACK_BYTES)
})
