// Breakout's levels, capsules and effects, through pins and panel.
import assert from "node:assert/strict"
import { writeFileSync } from "node:fs"
import { join } from "node:path"
import { test } from "node:test"
import { buildFirmware } from "../../tools/compile/build.ts"
import { readText } from "../../tools/disk/files.ts"
import {
  BREAKOUT_REACHED,
  BREAKOUT_SAVE,
  BREAKOUT_SAVE_1,
  saveBreakout,
} from "../../tools/games/breakout/save.ts"
import { parseWalls } from "../../tools/games/breakout/walls.ts"
import { shown } from "../../tools/harness/screen.ts"
import { ROOT } from "../../tools/disk/paths.ts"
import { newSession } from "../../tools/saves/layouts.ts"
import { encode } from "../../tools/saves/record.ts"
import { scratch } from "../support/cli.ts"
import { Player, switchOn } from "../support/player.ts"

const RED = shown(0xf04858)
const BONUS_YELLOW = shown(0xf8e058)
const RISING = { x: 100, y: 105, vx: 100, vy: -300 }
const LAST_BRICK = { rows: ["r........."], balls: [{ x: 4, y: 40, vx: 12, vy: -256 }] }

const from = async save => (await switchOn({ records: [save] })).resume("breakout").play("resume")
const reached = level => encode(BREAKOUT_REACHED, { level })
const savedAtPause = player => player.play("pause").saved("breakout", BREAKOUT_SAVE)

function count(screen, colour, [left, top, right, bottom]) {
  let found = 0
  for (let y = top; y < bottom; y++)
    for (let x = left; x < right; x++) if (screen.at(x, y) === colour) found++
  return found
}

/** The counts of a colour in an area, over a time. */
const watch = (player, colour, area, ms) =>
  Array.from({ length: ms / 40 }, () => count(player.wait(40).screen, colour, area))

test("after the first, Arcade's 30 walls never get lighter", () => {
  const path = join(ROOT, "src/games/breakout/walls.txt")
  const [, , ...walls] = parseWalls(readText(path), path)
  const WEIGHTS = { ".": 0, 2: 2, 3: 3, "#": 3 }
  const weights = walls.map(({ rows }) =>
    [...rows.join("")].reduce((sum, mark) => sum + (WEIGHTS[mark] ?? 1), 0),
  )
  assert.equal(weights.length, 29)
  assert.deepEqual(
    weights,
    weights.toSorted((a, b) => a - b),
  )
})

test("a level that was reached can be started, and restarted after a power cut", async () => {
  const player = (await from(saveBreakout({ ...LAST_BRICK, level: 6 }))).wait(1000).sees("Level 7")
  assert.deepEqual(player.records.get("breakout.far"), reached(7)[1])
  const later = (await switchOn({ records: [reached(7)] }))
    .start("breakout", "Arcade")
    .sees("Start at", "Level 1")
  later.play("left").sees("Level 7").play("left a wait:200").sees("Level 6", "Serve").play("pause")
  later.powerCycle().resume("breakout").choose("Restart").choose("Yes").sees("Level 6", "Serve")
})

test("Erase all forgets the levels reached", async () => {
  const player = (await switchOn({ records: [reached(7)] })).open("settings")
  player.choose("Erase all").choose("Yes, erase all").wait(3000)
  assert.equal(player.sees("erased").records.has("breakout.far"), false)
})

test("a user's walls are open from the start, and clearing one opens none that ships", async () => {
  const path = join(scratch(), "walls.txt")
  writeFileSync(path, "One\nrrrrrrrrrr\n\nTwo\nr.........\n")
  const firmware = await buildFirmware({ games: ["breakout"], content: { walls: [path] } })
  const player = new Player(firmware, { records: [saveBreakout({ ...LAST_BRICK, level: 31 })] })
  player.play("a a wait:200").choose("Continue").play("resume wait:1000").sees("Level 32")
  assert.equal(savedAtPause(player).speed, 263)
  player.choose("Quit").choose("New game").choose("Arcade").play("right").sees("Level 31")
  player.play("a").choose("Yes").sees("Level 31", "Serve")
  assert.equal(player.screen.at(152, 21), RED)
  assert.equal(savedAtPause(player).speed, 256)
})

test("a save of release 1.0.0 carries on in the middle of Arcade, and opens its levels", async () => {
  const old = encode(BREAKOUT_SAVE_1, {
    ...newSession({ mode: 1, score: 700 }),
    bricks: [5, ...Array(99).fill(0)],
    level: 12,
    lives: 2,
    speed: 300,
    capsule: { kind: 3, column: 4, y: 100 },
    ballCount: 1,
    paddleX: 68,
    balls: [{ x: 4 * 256, y: 60 * 256, vx: 12, vy: -256 }],
  })
  ;(await switchOn({ records: [old] })).start("breakout", "Arcade").play("left").sees("Level 12")
  const { level, lives, score } = savedAtPause((await from(old)).wait(1500))
  assert.deepEqual({ level, lives, score }, { level: 13, lives: 3, score: 705 })
})

test("a save whose wall has left the build plays its bricks out, and wins", async () => {
  const save = saveBreakout({ ...LAST_BRICK, level: 40, firstLevel: 40 })
  ;(await from(save)).wait(2500).sees("You win!")
})

test("Restart on a wall that has left the build goes to level 1, and opens no other", async () => {
  const player = await switchOn({ records: [saveBreakout({ ...LAST_BRICK, level: 31, firstLevel: 31 })] })
  assert.equal(savedAtPause(player.resume("breakout").choose("Restart").choose("Yes").wait(300)).level, 1)
  player.choose("Quit").choose("New game").choose("Arcade").lacks("Start at")
})

test("a slow ball takes a third off even the first speed, and outlasts a power cut", async () => {
  for (const [speed, slowed] of [
    [256, 170],
    [291, 194],
    [563, 375],
  ]) {
    const capsule = { kind: 1, column: 4, y: 100 }
    const player = await from(
      saveBreakout({ rows: ["r........."], balls: [RISING], level: 1, speed, capsule }),
    )
    const saved = savedAtPause(player.wait(400))
    assert.equal(saved.speed, slowed)
    assert.ok(Math.abs(Math.hypot(saved.balls[0].vx, saved.balls[0].vy) - slowed) < 3)
    player.powerCycle().open("breakout").sees("Continue")
  }
})

test("a caught ball shows the serve hint, whole after a capsule has crossed it, until A", async () => {
  const balls = [{ x: 70, y: 95, vx: 60, vy: 250 }]
  const capsule = { kind: 3, column: 4, y: 60 }
  const player = await from(saveBreakout({ rows: ["rrrrrrrrrr"], balls, level: 1, tool: 1, capsule }))
  player.lacks("Serve").wait(2000).sees("Serve").lacks("Level").assertEqualsFullRedraw()
  player.play("a wait:100").lacks("Serve").assertEqualsFullRedraw()
})

for (const [name, kind, position] of [
  ["a slow ball with a slowed ball", 1, { speed: 255 }],
  ["three balls with three flying", 2, { balls: [RISING, RISING, RISING] }],
  ["a life at the most lives", 3, { lives: 7 }],
  ["a catch with a catch", 4, { tool: 1 }],
  ["a laser with a laser", 5, { tool: 2 }],
  ["a wide paddle with a wide paddle", 0, { wideSteps: 500 }],
])
  test(`${name} falls as a bonus, and gives 25 points`, async () => {
    const capsule = { kind, column: 4, y: 75 }
    const player = await from(
      saveBreakout({ rows: ["r........."], balls: [RISING], level: 1, capsule, ...position }),
    )
    assert.ok(count(player.screen, BONUS_YELLOW, [64, 70, 80, 112]) > 40)
    assert.equal(savedAtPause(player.wait(700)).score, 25)
  })

test("a caught ball and a bolt in flight are drawn cleanly, and outlast a power cut", async () => {
  const falling = { x: 70, y: 100, vx: 60, vy: 250 }
  const capsule = { kind: 5, column: 4, y: 60 }
  const player = await from(
    saveBreakout({ rows: ["rrrrrrrrrr"], balls: [falling, RISING], level: 1, tool: 1, capsule }),
  )
  assert.deepEqual(
    savedAtPause(player.wait(300)).balls.map(ball => ball.held),
    [1, 0],
  )
  const again = player.powerCycle().resume("breakout").play("resume wait:600").tap("a", 40, 40)
  const { tool, usesLeft, boltRow } = savedAtPause(again)
  assert.deepEqual([tool, usesLeft, boltRow > 0], [2, 9, true])
  again.play("resume").assertEqualsFullRedraw()
})

test("a broken brick bursts, and leaves nothing behind", async () => {
  const player = await from(
    saveBreakout({ ...LAST_BRICK, rows: ["r.......gg"], balls: [{ x: 4, y: 60, vx: 12, vy: -256 }] }),
  )
  const below = watch(player, RED, [0, 24, 16, 28], 1200)
  assert.ok(Math.max(...below) > 0)
  assert.equal(count(player.screen, RED, [0, 12, 32, 40]), 0)
})

test("a lost ball splashes and sounds, even one of several", async () => {
  const balls = [{ x: 20, y: 100, vx: 50, vy: 250 }, RISING]
  const player = await from(saveBreakout({ rows: ["g........."], balls, level: 1 }))
  player.tones.length = 0
  const splash = watch(player, RED, [0, 108, 60, 120], 800)
  assert.ok(Math.max(...splash) > 20 && splash.at(-1) === 0, `${splash}`)
  // The tune has no note as low as this C.
  assert.ok(player.tones.some(({ hertz }) => Math.abs(hertz - 262) < 2))
})
