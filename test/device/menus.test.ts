import assert from "node:assert/strict"
import { test } from "node:test"
import { BLOCKS_SAVE } from "../../tools/games/blocks/save.ts"
import { switchOn } from "../support/player.ts"

test("B leaves the launcher's cursor where it is", async () => {
  ;(await switchOn()).play("a right right b a").sees("Breakout", "New game")
})

for (const [script, level] of [
  ["right*3 up", 14],
  ["down down down", 1],
  ["right up down", 2],
  ["left", 15],
])
  test(`in a grid the cursor wraps within its column: ${script}`, async () => {
    const { firstLevel } = (await switchOn())
      .start("blocks", "Marathon")
      .play(`${script} a pause`)
      .saved("blocks", BLOCKS_SAVE)
    assert.equal(firstLevel, level)
  })

test("the launcher opens on the game last played, whose menu gives its best and its progress", async () => {
  const player = (await switchOn()).start("breakout", "Arcade").play("a wait:3000 pause")
  const { score } = player.saved("breakout")
  assert.ok(score > 0)
  const again = player.powerCycle().play("a a").sees("Breakout", `Arcade best: ${score}`, "Saved: ")
  assert.ok(again.screen.selects("Continue"))
})
