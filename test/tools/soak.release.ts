import assert from "node:assert/strict"
import { test } from "node:test"
import { chineseFor } from "../support/chinese.ts"
import { PLAY_BOARDS } from "../support/player.ts"
import { below, FLOOR_AT_BEST, share, soakWell } from "./soak-floors.ts"

test("a soak on each kind of board finds no fault, and some soak reaches nearly all of each folder", async () => {
  const furthest = new Map()
  for (const board of PLAY_BOARDS)
    for (const [name, tally] of await soakWell(board))
      if (!furthest.has(name) || share(tally) > share(furthest.get(name))) furthest.set(name, tally)
  assert.ok(furthest.size > 5)
  assert.deepEqual(below(FLOOR_AT_BEST, furthest), [])
})

test("a soak of the XiaoMiao in Chinese finds no fault", async () => {
  await soakWell("xiaomiao", chineseFor)
})
