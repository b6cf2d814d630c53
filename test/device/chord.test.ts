// Pausing with A and B, on the board that has no Menu button.
import assert from "node:assert/strict"
import { test } from "node:test"
import { save2048 } from "../../tools/games/2048/save.ts"
import { BLOCKS_SAVE, saveBlocks } from "../../tools/games/blocks/save.ts"
import { BREAKOUT_SAVE, saveBreakout } from "../../tools/games/breakout/save.ts"
import { saveSliding } from "../../tools/games/sliding/save.ts"
import { saveSokoban } from "../../tools/games/sokoban/save.ts"
import { largestShipped } from "../../tools/games/sokoban/bench-levels.ts"
import { switchOn } from "../support/player.ts"

const board = "xiaomiao"
const records = [save2048([64, 64, ...Array(14).fill(0)], { score: 500 })]
const afterMerge = async () => (await switchOn({ board, records })).resume("2048").play("left")

const WALL = Array(6).fill("cg2orv#3yc")
const FLYING = { rows: WALL, level: 2, balls: [{ x: 80, y: 70, vx: 100, vy: 230 }], paddleX: 104 }
const [CATCH, LASER] = [1, 2]

/** A save in play: a real-time game is resumed, and its countdown is over. */
async function playing(save) {
  const player = (await switchOn({ board, records: [save] })).resume(save[0])
  return player.screen.has("Paused") ? player.play("resume") : player
}

/** Presses `first`, then the other button after `gapMs`, and holds both until the pause. */
function chord(player, first, gapMs) {
  const second = first === "a" ? "b" : "a"
  player.handheld.setKey(first, true)
  player.handheld.setKey(second, true, gapMs)
  return player
    .wait(gapMs + 700)
    .play("-a -b wait:300")
    .sees("Paused")
}

// Each has a move to undo, and in Sokoban one to redo.
const TURN_BASED = {
  2048: [records[0], "left"],
  Sokoban: [saveSokoban(largestShipped().rows), "left up right down left up b"],
  Sliding: [saveSliding([1, 2, 0, 3, 4, 5, 6, 7, 8]), "up right"],
}

for (const [name, [save, moves]] of Object.entries(TURN_BASED))
  test(`${name}: in either order, the two presses change nothing, and the undo history stays`, async () => {
    const after = async (first, gapMs) => {
      const player = chord((await playing(save)).play(`${moves} wait:300`), first, gapMs)
      const paused = player.saved(save[0]).score
      return [paused, player.play("a wait:300 b pause").saved(save[0]).score]
    }
    const atOnce = await after("a", 0)
    assert.notEqual(atOnce[0], atOnce[1])
    for (const first of "ab")
      for (const gapMs of [30, 270]) assert.deepEqual(await after(first, gapMs), atOnce, `${first} ${gapMs}`)
  })

const REAL_TIME = {
  "a turn": [saveBlocks({ rows: [], pieces: "TLSZ", firstLevel: 8 }), BLOCKS_SAVE, 0, "ab"],
  "a turn at rest": [
    saveBlocks({ rows: Array(17).fill(".JJJJJJJJJ"), pieces: "TLSZ", firstLevel: 15 }),
    BLOCKS_SAVE,
    0,
    "ab",
  ],
  "a serve": [saveBreakout({ rows: WALL, level: 2 }), BREAKOUT_SAVE, 0, "a"],
  "a caught ball's release": [
    saveBreakout({ ...FLYING, paddleX: 86, tool: CATCH }),
    BREAKOUT_SAVE,
    1200,
    "a",
  ],
  "a shot": [saveBreakout({ ...FLYING, rows: WALL.slice(0, 1), tool: LASER }), BREAKOUT_SAVE, 0, "a"],
}

for (const [name, [save, layout, waitMs, firsts]] of Object.entries(REAL_TIME))
  test(`${name} that is half of the chord is taken back, and its time is not`, async () => {
    const after = async script => {
      const saved = (await playing(save)).wait(waitMs).play(script).saved(save[0], layout)
      // A bolt's column means nothing once it is gone.
      return { ...saved, boltX: 0 }
    }
    const hold = "wait:700 -a -b wait:300"
    const untouched = await after(`wait:160 +a +b ${hold}`)
    for (const first of firsts) {
      const second = first === "a" ? "b" : "a"
      assert.deepEqual(await after(`+${first} wait:160 +${second} ${hold}`), untouched, first)
    }
    assert.notDeepEqual(await after(`+a wait:60 -a wait:100 +a +b ${hold}`), untouched)
  })

test("a first press stands if the second is late, or another comes between", async () => {
  for (const script of ["+a wait:400", "+a wait:40 left:40 wait:40"]) {
    const player = await playing(saveBlocks({ rows: [], pieces: "TLSZ" }))
    player.play(`${script} +b wait:700 -a -b wait:300`).sees("Paused")
    assert.equal(player.saved("blocks", BLOCKS_SAVE).shape, 2 * 4 + 1, script)
  }
})

test("Sprint: a thumb that rests on A brings back no piece and no time", async () => {
  const player = (await switchOn({ board })).start("blocks", "Sprint")
  player
    .play("wait:300 +a wait:200 up wait:200 up wait:200 up wait:200 up wait:6500 +b wait:700")
    .sees("Paused")
  const { pieces, clock } = player.saved("blocks", BLOCKS_SAVE)
  assert.equal(pieces, 4)
  assert.ok(clock >= 7.5 * 50, `${clock} steps`)
})

test("Breakout: a ball that is lost while A is down stays lost, however soon B follows", async () => {
  for (const gapMs of [270, 2000]) {
    const save = saveBreakout({ ...FLYING, paddleX: 0, balls: [{ x: 100, y: 108, vx: 100, vy: 230 }] })
    assert.equal(chord(await playing(save), "a", gapMs).saved("breakout", BREAKOUT_SAVE).lives, 2)
  }
})

test("2048: with a thumb resting on A, a tap of B undoes one move and the chord none", async () => {
  const moves = "left down right down ".repeat(5)
  const scoreAfter = async script => (await playing(records[0])).play(script).saved("2048").score
  const [played, undone] = [await scoreAfter(`${moves} pause`), await scoreAfter(`${moves} b pause`)]
  assert.ok(undone > 628)
  assert.equal(await scoreAfter(`+a ${moves} b:150 -a wait:100 pause`), undone)
  assert.equal(await scoreAfter(`+a ${moves} +b wait:800`), played)
})

test("it pauses with A still down from Resume", async () => {
  for (const save of [records[0], saveBlocks({ rows: [], pieces: "TLSZ" })]) {
    const player = (await playing(save)).play("pause wait:300")
    player.play("+a wait:1500").lacks("Paused").play("+b wait:800").sees("Paused")
  }
})

test("A and B tapped during a line clear hold the next piece", async () => {
  for (const taps of ["a+b:60", "+b wait:40 +a wait:40 -a -b"]) {
    const player = await playing(saveBlocks({ rows: ["JJJJ..JJJJ"], pieces: "OTSZ" }))
    player.play(`up:40 ${taps} wait:400 pause`)
    const { lines, held, shape } = player.saved("blocks", BLOCKS_SAVE)
    assert.deepEqual([lines, held, shape], [1, 2, 3 * 4], taps)
  }
})

test("a real-time game shows A within two steps, while it is still down", async () => {
  const player = await playing(saveBlocks({ rows: [], pieces: "TLSZ" }))
  const before = player.wait(100).screen
  assert.equal(player.wait(40).screen.difference(before), undefined)
  assert.ok(player.play("+a").wait(40).screen.difference(before))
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
