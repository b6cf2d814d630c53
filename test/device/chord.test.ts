// Pausing with A and B, on the board that has no Menu button.
import assert from "node:assert/strict"
import { test } from "node:test"
import { save2048 } from "../../tools/saves/positions.ts"
import { switchOn } from "../support/player.ts"

const records = [save2048([64, 64, ...Array(14).fill(0)], { score: 500 })]
const afterMerge = async () => (await switchOn({ board: "xiaomiao", records })).resume("2048").play("left")

for (const [first, second] of ["ab", "ba"])
  for (const gapMs of [0, 30, 150])
    test(`${first}, then ${second} ${gapMs} ms later, pauses and loses no move`, async () => {
      const player = await afterMerge()
      const before = player.screen
      player.play(`+${first} wait:${gapMs} +${second} wait:400`).lacks("Paused")
      player.play("wait:400 -a -b wait:500").sees("Paused").choose("Resume")
      assert.equal(player.screen.difference(before), undefined)
      player.play("b").sees("500")
    })

test("the clock stands still while both are down, and a short chord does not pause", async () => {
  const clockAfter = async script => (await afterMerge()).play(`${script} pause`).saved("2048").clock
  const [plain, frozen] = await Promise.all(["wait:600", "a+b:400"].map(clockAfter))
  assert.ok(Math.abs(plain - frozen - 20) <= 2, `${plain} and ${frozen}`)
})

test("an undo that was over before the chord began stays undone", async () => {
  const player = (await afterMerge()).tap("b", 40, 60).play("a+b:700")
  assert.equal(player.saved("2048").score, 500)
})
