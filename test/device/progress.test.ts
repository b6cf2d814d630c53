// What a player has done or decided outlasts the power switch.
import assert from "node:assert/strict"
import { test } from "node:test"
import { save2048 } from "../../tools/games/2048/save.ts"
import { saveBlocks } from "../../tools/games/blocks/save.ts"
import { saveBreakout } from "../../tools/games/breakout/save.ts"
import { saveSliding } from "../../tools/games/sliding/save.ts"
import { switchOn } from "../support/player.ts"

const OLD = { score: 777, clock: 5000 }

for (const [save, setUp] of [
  [save2048([2, 4, ...Array(14).fill(0)], OLD), "a"],
  [saveBlocks({ rows: ["JJJJ......"], pieces: "TIOS" }, OLD), "a a"],
  [saveBreakout({ rows: ["rrrrrrrrrr"] }, OLD), "a"],
  [saveSliding([1, 2, 0, 3, 4, 5, 6, 7, 8], OLD), "a a"],
]) {
  const [id] = save
  const assertGone = player => {
    const { score, clock } = player.powerCycle().saved(id)
    assert.deepEqual({ score, clock }, { score: 0, clock: 0 })
  }

  test(`${id}: a game discarded for a new one does not come back`, async () => {
    const player = (await switchOn({ records: [save] })).open(id).choose("New game").play(setUp)
    assertGone(player.choose("Yes"))
  })

  test(`${id}: a game discarded by Restart does not come back`, async () => {
    const player = (await switchOn({ records: [save] })).resume(id)
    if (!player.screen.has("Paused")) player.play("pause")
    assertGone(player.choose("Restart").choose("Yes"))
  })
}

test("a setting is kept as soon as it changes", async () => {
  const player = (await switchOn()).open("settings").choose("Effects: 3")
  player.powerCycle().open("settings").sees("Effects: off", "Brightness: 4/4")
  player.choose("Brightness").powerCycle().open("settings").sees("Effects: off", "Brightness: 1/4")
})

for (const gapMs of [60, 200, 400])
  test(`a double tap on the result, ${gapMs} ms apart, does not skip the name`, async () => {
    const save = saveSliding([0, 1, 2, 3, 4, 5, 6, 8, 7], { score: 40 })
    const player = (await switchOn({ records: [save] }))
      .resume("sliding")
      .play("left wait:1200")
      .sees("You win!")
    player
      .tap("a", 30, gapMs - 30)
      .tap("a", 30, 600)
      .sees("Enter your name")
    player.play("up a").sees("BAA", "41")
  })
