import assert from "node:assert/strict"
import { test } from "node:test"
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
    const { read } = (await switchOn()).start("blocks", "Marathon").play(`${script} a pause`).saved("blocks")
    for (let cell = 0; cell < 240; cell++) read(3)
    assert.equal(read(4) + 1, level)
  })
