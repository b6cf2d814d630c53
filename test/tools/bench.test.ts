import assert from "node:assert/strict"
import { test } from "node:test"
import { overBudget } from "../../tools/harness/bench/budget.ts"
import { runSession } from "../../tools/harness/bench/run-session.ts"
import { loadSessions } from "../../tools/harness/bench/sessions.ts"
import { refuses } from "../support/cli.ts"
import { firmwareFor, runtime } from "../support/player.ts"

/** Exactly at the limits of a 160x128 board. */
const AT_LIMIT = {
  name: "Game",
  realTime: true,
  frameMs: { median: 10, p99: 20, worst: 150 },
  baseline: { frameMs: { median: 40 } },
  pressMs: { p99: 50 },
  slowestChange: { what: "pause", ms: 150 },
  stillMs: 0.99,
  stillBytes: 0,
  freeHeapBytes: 24 * 1024,
}
const misses = (change, codeBytesLeft = 10_240) =>
  overBudget({ panel: "160x128", slowdown: 1, codeBytesLeft, games: [{ ...AT_LIMIT, ...change }] })

test("the budget lets its limits through, and names each figure that is past one", () => {
  assert.deepEqual(misses({}), [])
  assert.match(misses({}, 10_239).join(), /Code bytes left is 10239/)
  for (const [change, message] of [
    [{ frameMs: { median: 10.01, p99: 20, worst: 20 } }, /median frame/],
    [{ frameMs: { median: 10, p99: 20.01, worst: 21 } }, /99th percentile/],
    [{ baseline: { frameMs: { median: 39.9 } } }, /speed-up/],
    [{ pressMs: { p99: 50.01 } }, /press to pixels/],
    [{ slowestChange: { what: "pause", ms: 150.01 } }, /"pause"/],
    [{ stillMs: 1 }, /still frame/],
    [{ stillBytes: 1 }, /SPI bytes/],
    [{ freeHeapBytes: 24 * 1024 - 1 }, /free heap/],
  ])
    assert.match(misses(change).join(), message)
})

test("a game's own budget takes the place of the usual one", () => {
  const budgets = new Map([["game", { plain: { medianMs: 9, p99Ms: 20, pressMs: 50, changeMs: 150 } }]])
  const result = { panel: "160x128", slowdown: 1, codeBytesLeft: 10_240, games: [{ ...AT_LIMIT, id: "game" }] }
  assert.deepEqual(overBudget(result, budgets), ["Game: the median frame (ms) is 10, over 9"])
})

test("at a slowdown of 2, a change of screen takes twice as long", async () => {
  const firmware = await firmwareFor()
  const [first] = await loadSessions(firmware.games)
  const session = { ...first, episodes: 1 }
  const [plain, slow] = [1, 2].map(slowdown =>
    new Map(runSession({ runtime, firmware, slowdown }, session).changes).get("game menu"),
  )
  assert.ok(slow / plain > 1.7 && slow / plain < 2.2, `${plain} ms, then ${slow} ms`)
})

test("a still frame's limit grows with the slowdown", () => {
  const at = stillMs => overBudget({ panel: "160x128", slowdown: 1.5, games: [{ ...AT_LIMIT, stillMs }] })
  assert.deepEqual(at(1.49), [])
  assert.match(at(1.5).join(), /still frame/)
})

test("the budget is not checked at more than a player's slowdown", () =>
  refuses(["bench", "--check", "--slowdown", "2"], /--slowdown of 1.5, so --check takes no more/))
