import assert from "node:assert/strict"
import { test } from "node:test"
import { buildFirmware } from "../../tools/compile/build.ts"
import { HEAP_SLACK_BYTES, soakHeap } from "../../tools/harness/soak/heap.ts"
import { soak } from "../../tools/harness/soak/soak.ts"
import { refuses, succeeds } from "../support/cli.ts"
import { firmwareFor, PLAY_BOARDS, runtime } from "../support/player.ts"

for (const board of PLAY_BOARDS)
  test(`a short soak on ${board} gets well into every game, and finds no fault`, async () => {
    const slowdown = board === "xiaomiao" ? 2 : 1
    const result = soak(runtime, await firmwareFor(board), { minutes: 20, seed: 1, slowdown })
    const { folders, lives, writes, cuts } = result
    assert.ok(lives > 10 && writes > 10)
    assert.ok(cuts.healed + cuts.repaired > lives / 2, cuts.summary())
    assert.ok(cuts.darkBoots + cuts.repaired > 3, cuts.summary())
    assert.ok(result.soundOnMs > 0.7 * result.deviceMs)
    assert.equal([...folders.keys()].filter(name => name.startsWith("src/games/")).length, 5)
    for (const [folder, { ran, missed }] of folders)
      assert.ok(ran > missed.length, `${folder} missed ${missed}`)
  })

test("the heap is flat over changes of game and saves", async () => {
  // Enough rounds for new leaderboard rows, whose table must not grow.
  const { freeBytes } = soakHeap(runtime, await firmwareFor(), 400)
  assert.ok(freeBytes[0] - Math.min(...freeBytes) < 150, freeBytes.join())
  assert.match(await succeeds(["soak", "--heap", "10"]), /^10 changes of game and 1\d saves/)
  await refuses(["soak", "--minutes", "0"], /whole number from 1/)
})

test("the command prints what came of its cuts", async () => {
  assert.match(
    await succeeds(["soak", "--minutes", "1", "--slowdown", "2"]),
    /[1-9]\d* cuts inside flash operations: \d+ healed.*\d+ repaired.* 0 lost\. Largest rollback: \d+ writes/,
  )
})

test("the soak finds a planted exception, and a planted leak", async () => {
  const path = "src/games/2048/index.ts"
  const planted = `let leak: unknown\nfunction plant() { leak = [leak, Buffer.alloc(100)] }\n`
  const firmware = await buildFirmware({
    games: ["2048"],
    edit: sources =>
      sources.set(
        path,
        planted +
          sources
            .get(path)
            .replace("if (undo()) {", `if (undo()) { throw new Error("planted")`)
            .replace("syncBoard()", "syncBoard(); plant()"),
      ),
  })
  assert.throws(
    () => soak(runtime, firmware, { minutes: 20, seed: 1 }),
    /--seed 1[^]*planted[^]*2048\/index.ts:\d+/,
  )
  const { freeBytes } = soakHeap(runtime, firmware, 20)
  assert.ok(freeBytes[0] - freeBytes.at(-1) > HEAP_SLACK_BYTES)
})
