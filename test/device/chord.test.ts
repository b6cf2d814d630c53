// Pausing with A and B, on the board that has no Menu button.
import assert from "node:assert/strict"
import { test } from "node:test"
import { save2048 } from "../../tools/games/2048/save.ts"
import { saveBlocks } from "../../tools/games/blocks/save.ts"
import { switchOn } from "../support/player.ts"

const records = [save2048([64, 64, ...Array(14).fill(0)], { score: 500 })]
const afterMerge = async () => (await switchOn({ board: "xiaomiao", records })).resume("2048").play("left")

for (const [first, second] of ["ab", "ba"])
  for (const gapMs of [0, 30, 150, 500])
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

for (const script of ["a+b:400", "+b wait:60 +a wait:300 -a -b wait:200"])
  test(`a chord that is let go too soon (${script}) undoes nothing`, async () =>
    assert.equal((await afterMerge()).play(`${script} pause`).saved("2048").score, 628))

test("a turn that was half of the chord does not cost a T-spin", async () => {
  const save = saveBlocks({ rows: ["JJJJ......", "JJJ...JJJJ", "JJJJ.JJJJJ"], pieces: "TIOS" })
  const player = (await switchOn({ board: "xiaomiao", records: [save] })).resume("blocks").choose("Resume")
  player
    .play("a +down wait:950 -down")
    .tap("a")
    .play("+a wait:40 +b wait:600 -a -b wait:500")
    .choose("Resume")
  assert.ok(player.wait(1200).play("pause").saved("blocks").score > 1200)
})
