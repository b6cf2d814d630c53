// Pausing with A and B, on the board that has no Menu button.
import assert from "node:assert/strict"
import { test } from "node:test"
import { save2048 } from "../../tools/games/2048/save.ts"
import { saveBlocks } from "../../tools/games/blocks/save.ts"
import { saveBreakout } from "../../tools/games/breakout/save.ts"
import { saveSliding } from "../../tools/games/sliding/save.ts"
import { saveSokoban } from "../../tools/games/sokoban/save.ts"
import { largestShipped } from "../../tools/games/sokoban/bench-levels.ts"
import { seededRandom } from "../../tools/virtual/random.ts"
import { switchOn } from "../support/player.ts"

const board = "xiaomiao"
const records = [save2048([64, 64, ...Array(14).fill(0)], { score: 500 })]
const afterMerge = async () => (await switchOn({ board, records })).resume("2048").play("left")

const WALL = Array(6).fill("cg2orv#3yc")
const POSITIONS = {
  2048: records[0],
  "Blockfall at level 15": saveBlocks({ rows: Array(3).fill("JJJJ.JJJJJ"), pieces: "TLSZ", firstLevel: 15 }),
  "Breakout before a serve": saveBreakout({ rows: WALL, level: 2, lives: 7 }),
  "Breakout in flight": saveBreakout({ rows: WALL, balls: [{ x: 80, y: 90, vx: 150, vy: -200 }], lives: 7 }),
  Sokoban: saveSokoban(largestShipped().rows),
  Sliding: saveSliding([1, 2, 0, 3, 4, 5, 6, 7, 8]),
}
const PAD = ["left", "right", "down", "up"]

for (const [name, save] of Object.entries(POSITIONS))
  test(`${name}: in any order and timing, the chord pauses as if both buttons had gone down at once`, async () => {
    const [id] = save
    for (let seed = 1; seed <= 10; seed++) {
      const random = seededRandom(seed)
      const anyOf = items => items[Math.floor(random() * items.length)]
      const before = Array.from({ length: 3 }, () => anyOf([...PAD.slice(0, 3), "b"])).join(" ")
      const [first, second] = anyOf(["ab", "ba"])
      const gapMs = anyOf([20, 40, 90, 330, 900, 2000]) + Math.floor(random() * 20)
      const between = Array.from({ length: Math.floor(random() * 3) }, () => [anyOf(PAD), random() * gapMs])

      /** The save at the pause, and in a turn-based game also after two more presses of B, which undo. */
      const savesAfter = async press => {
        const player = (await switchOn({ board, records: [save] })).resume(id)
        const isRealTime = player.screen.has("Paused")
        if (isRealTime) player.play("resume")
        press(player.play(`${before} wait:${seed}`).handheld)
        player
          .wait(gapMs + 900)
          .play("-a -b wait:300")
          .sees("Paused")
        const paused = player.records.get(id)
        if (isRealTime) return [paused]
        return [paused, player.play("a b b wait:300").screen.withoutSaveMark()]
      }
      const [atOnce, undoneAtOnce] = await savesAfter(handheld => {
        handheld.setKey(first, true)
        handheld.setKey(second, true)
      })
      const [apart, undoneApart] = await savesAfter(handheld => {
        handheld.setKey(first, true)
        for (const [i, [key, atMs]] of between.entries()) {
          handheld.setKey(key, true, 25 + atMs + i)
          handheld.setKey(key, false, 60 + atMs + i)
        }
        handheld.setKey(second, true, gapMs)
      })
      const story = `seed ${seed}: ${first}, then ${between.map(([key]) => key)}, then ${second} after ${gapMs} ms`
      assert.deepEqual(apart, atOnce, story)
      assert.equal(undoneApart?.difference(undoneAtOnce), undefined, story)
    }
  })

test("the clock stands still while both are down, and a short chord does not pause", async () => {
  const clockAfter = async script => (await afterMerge()).play(`${script} pause`).saved("2048").clock
  const [plain, frozen] = await Promise.all(["wait:600", "a+b:400"].map(clockAfter))
  assert.ok(Math.abs(plain - frozen - 20) <= 5, `${plain} and ${frozen}`)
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
  const player = (await switchOn({ board, records: [save] })).resume("blocks").play("resume")
  player.play("a +down wait:950 -down").tap("a").play("+a wait:40 +b wait:600 -a -b wait:500 resume")
  assert.ok(player.wait(1200).play("pause").saved("blocks").score > 1200)
})
