// Falling blocks and Breakout, through pins and panel.
import assert from "node:assert/strict"
import { describe, test } from "node:test"
import { chaseBall } from "../../tools/games/breakout/chase.ts"
import { GOLD, shown } from "../../tools/harness/screen.ts"
import { BLOCKS_SAVE, saveBlocks } from "../../tools/games/blocks/save.ts"
import { BREAKOUT_SAVE, saveBreakout } from "../../tools/games/breakout/save.ts"
import { leaderboard } from "../../tools/saves/layouts.ts"
import { seededRandom } from "../../tools/virtual/random.ts"
import { COUNTDOWN_MS, PLAY_BOARDS, switchOn } from "../support/player.ts"

const from = async (save, options = {}) =>
  (await switchOn({ ...options, records: [save] }))
    .resume(save[0])
    .sees("Paused")
    .tap("a", 40, 200 + COUNTDOWN_MS)

const gapped = (count, width = 10) => Array(count).fill("IOTSZ.JLIOT".slice(0, width))
const THREE_BALLS = {
  rows: Array(10).fill("cg2orv#3yc"),
  balls: [13, 15, 90].map((y, i) => ({ x: 20 + 50 * i, y, vx: 300, vy: -400 })),
  level: 3,
  lives: 7,
  speed: 500,
  capsule: { kind: 0, column: 4, y: 22 },
}

for (const board of PLAY_BOARDS)
  describe(`on ${board}`, () => {
    for (const mode of [0, 1, 2])
      test(`after any presses, falling blocks in mode ${mode} equals a full redraw`, async () => {
        const random = seededRandom(mode + 1)
        const position = { rows: gapped(6, mode === 2 ? 11 : 10), pieces: "IOTS", firstLevel: 3 }
        const player = await from(saveBlocks(position, { mode }), { board })
        player.tap("a", 40, 120).tap(mode === 2 ? "down" : "up", mode === 2 ? 700 : 40, 100)
        // Pauses land inside the flash and the collapse too.
        for (let round = 0; round < 8; round++) {
          player.assertEqualsFullRedraw()
          for (let i = 0; i < 4 && round > 1; i++)
            player.tap(
              ["left", "right", "left", "right", "a", "b", "down", "up"][Math.floor(random() * 8)],
              30 + random() * 200,
              30 + random() * 60,
            )
          player.wait(320)
        }
        assert.ok(player.play("pause").saved("blocks").score >= 800)
      })

    test("after any presses, Breakout equals a full redraw", async () => {
      const player = await from(saveBreakout(THREE_BALLS), { board })
      for (let round = 0; round < 12; round++) {
        for (let i = 0; i < 12; i++) {
          const { screen } = player
          player.tap(chaseBall(screen) ?? "a", 60, 20)
        }
        player.wait(320).assertEqualsFullRedraw()
      }
      assert.ok(player.play("pause").saved("breakout").score > 30)
    })

    for (const [id, save] of [
      ["blocks", saveBlocks({ rows: gapped(4), pieces: "TOSZ" })],
      ["breakout", saveBreakout({ ...THREE_BALLS, balls: THREE_BALLS.balls.slice(0, 2) })],
    ]) {
      test(`${id} runs at 50 steps a second, writes nothing in motion, and stands still while paused`, async () => {
        const player = await from(save, { board })
        const { clock } = player.play("pause wait:5000").saved(id)
        player.writes.length = 0
        player.play("resume wait:740")
        const start = player.play("pause").saved(id).clock
        player.play("wait:5000 resume wait:18740")
        assert.equal(player.writes.length, 1)
        const played = player.play("pause").saved(id).clock - start
        assert.ok(Math.abs(played - (start - clock) - 900) <= 2, `${played} steps`)
      })

      test(`${id} continues paused, exactly as it was`, async () => {
        const player = (await from(save, { board })).play("left:200 wait:700 pause wait:500")
        const again = player.powerCycle().resume(id).wait(500)
        assert.equal(again.screen.difference(player.screen), undefined)
        assert.deepEqual(again.writes, [])
      })
    }
  })

test("a piece, its ghost, the held piece and three next ones show", async () => {
  const player = await from(saveBlocks({ rows: [], pieces: "OTSZ", held: "J" }))
  const colours = (x, y, width, height) =>
    new Set(
      Array.from({ length: width * height }, (_, i) =>
        player.screen.at(x + (i % width), y + Math.floor(i / width)),
      ),
    )
  const next = colours(124, 24, 12, 40)
  assert.ok([0xf8a040, 0xb078f0, 0xe0e060].every(rgb => next.has(shown(rgb))))
  assert.ok(colours(12, 15, 12, 12).has(shown(0x50d890)))
  assert.equal(player.screen.at(74, 114), shown(0x9098b8))
})

test("cleared lines flash, and a four-line clear is named", async () => {
  const player = await from(saveBlocks({ rows: gapped(4), pieces: "IOTS" }))
  player.tap("a", 40, 100).tap("up", 40, 0)
  assert.equal(player.wait(20).screen.at(52, 116), 0xffffff)
  player.wait(600).sees("Quad!", "834")
})

test("a turn held during a clear goes to the next piece", async () => {
  for (const [key, turn] of [
    ["a", 1],
    ["b", 3],
  ]) {
    const player = await from(saveBlocks({ rows: gapped(4), pieces: "ITOS" }))
    player.tap("a", 40, 100).tap("up", 40, 40).tap(key, 500).play("pause")
    assert.equal(player.saved("blocks", BLOCKS_SAVE).shape, 2 * 4 + turn)
  }
})

for (const save of [
  saveBlocks({ rows: gapped(4), pieces: "TOSZ", firstLevel: 15 }),
  saveBreakout(THREE_BALLS),
])
  test(`${save[0]} resumes with its field in view and a countdown, which is not game time`, async () => {
    const player = (await switchOn({ records: [save] })).resume(save[0]).tap("a", 40, 200).lacks("Paused")
    const counts = [0, 1, 2].map(count => player.wait(count ? COUNTDOWN_MS / 3 : 0).screen)
    assert.deepEqual(
      counts.map(screen => screen.at(0, 19)),
      [GOLD, GOLD, GOLD],
    )
    assert.ok(counts[0].difference(counts[1]) && counts[1].difference(counts[2]))
    assert.deepEqual(player.play("pause").sees("Paused").records.get(save[0]), save[1])
    assert.notEqual(player.play("resume").screen.at(0, 19), GOLD)
    assert.ok(player.play("pause").saved(save[0]).clock < 15)
  })

test("help says how to pause on this board", async () => {
  const help = async board => (await switchOn({ board })).open("blocks").choose("Help")
  ;(await help("devkit_st7735")).sees("Pause").lacks("Hold down").lacks("hold Ⓐ")
  ;(await help("xiaomiao")).sees("Hold down to pause").lacks("Ⓜ")
})

test("one bouncy press of Up drops one piece", async () => {
  const player = await from(saveBlocks({ rows: [], pieces: "OOOO" }))
  // Bounce far longer than the 10 ms that the buttons are held to.
  for (let ms = 0; ms <= 80; ms += 13) player.handheld.setKey("up", ms % 2 === 0, ms)
  player.handheld.setKey("up", false, 200)
  assert.equal(player.wait(400).play("pause").saved("blocks").score, 36)
})

test("Marathon starts at the chosen level, and a restart keeps it", async () => {
  const player = (await switchOn()).start("blocks", "Marathon").play("down down right a")
  assert.ok(player.screen.has("12", [0, 80, 48, 100]))
  assert.ok(player.play("pause").choose("Restart").choose("Yes").screen.has("12", [0, 80, 48, 100]))
})

test("Sprint ranks the shortest time first, and a lost one not at all", async () => {
  const scores = leaderboard("blocks", 1, [
    { name: 0x421, score: 9, clock: 3000 },
    { name: 0x421, score: 99999, clock: 9000 },
  ])
  const save = saveBlocks({ rows: gapped(4), pieces: "IOTS", lines: 39 }, { mode: 1, clock: 6000 })
  const player = (await switchOn({ records: [save, scores] }))
    .resume("blocks")
    .play("resume")
    .sees("1:00.00", "39/40")
  const { screen } = player
    .play("a up")
    .sees("40/40")
    .wait(1200)
    .sees("You win!", "Time 2:00")
    .play("a wait:600 a")
  assert.deepEqual(
    ["1:00.00", "2:00.", "3:00.00"].map(time => screen.find(time).y),
    [35, 50, 65],
  )
  player
    .play("b")
    .choose("New game")
    .choose("Sprint")
    .play("up*14 wait:1200")
    .sees("Game over", "Lines 0/40")
    .play("a")
    .lacks("Enter your name")
})

test("with no Menu button, A and B tapped together hold, and held together pause with the turn taken back", async () => {
  const player = await from(saveBlocks({ rows: [], pieces: "TOSZ" }), { board: "xiaomiao" })
  const shape = () => player.saved("blocks", BLOCKS_SAVE).shape
  player.play("+a wait:120 +b wait:700 -a -b wait:100").sees("Paused")
  assert.equal(shape(), 2 * 4)
  player.play("resume +b wait:40 +a wait:60 -a -b wait:400 pause")
  assert.equal(shape(), 1 * 4)
})

test("a serve that was half of the pause chord is taken back", async () => {
  const player = (await switchOn({ board: "xiaomiao" })).start("breakout", "Classic")
  player.play("+a wait:100 +b wait:700 -a -b wait:100").play("resume wait:1000").sees("Serve")
})

test("Breakout saves at the end of a level, and wins after the last", async () => {
  const last = level =>
    saveBreakout({ rows: ["r........."], balls: [{ x: 4, y: 60, vx: 12, vy: -256 }], level })
  const player = (await from(last(1))).wait(1500).sees("Level 2")
  player.powerCycle().resume("breakout").play("a").sees("Level 2")
  ;(await from(last(30))).wait(2500).sees("You win!")
})

test("capsules widen the paddle, slow the ball, add balls and add a life", async () => {
  const after = async kind => {
    const position = {
      rows: ["r........."],
      balls: [{ x: 100, y: 105, vx: 100, vy: -300 }],
      level: 1,
      speed: 450,
    }
    const player = (await from(saveBreakout({ ...position, capsule: { kind, column: 4, y: 100 } }))).wait(200)
    const { wideSteps, speed, ballCount, lives } = player.play("pause").saved("breakout", BREAKOUT_SAVE)
    return [wideSteps > 0, speed, ballCount, lives]
  }
  assert.deepEqual(await Promise.all([0, 1, 2, 3].map(after)), [
    [true, 450, 1, 3],
    [false, 300, 1, 3],
    [false, 450, 3, 3],
    [false, 450, 1, 4],
  ])
})

for (const [fault, save] of Object.entries({
  "a piece inside the stack": saveBlocks({ rows: Array(20).fill("IIIIIIIII."), pieces: "TTTT" }),
  "a ball inside a brick": saveBreakout({ rows: ["rrrrrrrrrr"], balls: [{ x: 5, y: 21, vx: 100, vy: 200 }] }),
  "a ball that flies level": saveBreakout({ rows: ["rrrrrrrrrr"], balls: [{ x: 5, y: 80, vx: 100, vy: 0 }] }),
  "no bricks": saveBreakout({ rows: [] }),
  "no lives": saveBreakout({ rows: ["r........."], lives: 0 }),
}))
  test(`a save with ${fault} is ignored`, async () => {
    ;(await switchOn({ records: [save] })).open(save[0]).sees("New game").lacks("Continue")
  })
