import assert from "node:assert/strict"
import { test } from "node:test"
import { HEAP_SLACK_BYTES, soakHeap } from "../../tools/harness/soak/heap.ts"
import { soak } from "../../tools/harness/soak/soak.ts"
import { refuses, succeeds } from "../support/cli.ts"
import { faulty } from "../support/faulty.ts"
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

test("the soak finds a planted exception, and a planted leak", () => {
  assert.throws(
    () => soak(runtime, faulty, { minutes: 20, seed: 1 }),
    /--seed 1[^]*planted[^]*generated\/games.ts:\d+/,
  )
  const { freeBytes } = soakHeap(runtime, faulty, 20)
  assert.ok(freeBytes[0] - freeBytes.at(-1) > HEAP_SLACK_BYTES)
})
