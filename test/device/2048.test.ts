import assert from "node:assert/strict"
import { describe, test } from "node:test"
import { zoom } from "../../tools/compile/art/bitmap.ts"
import { setText } from "../../tools/compile/art/font.ts"
import { shown } from "../../tools/harness/screen.ts"
import { SAVE_2048, SAVE_2048_1, save2048 } from "../../tools/games/2048/save.ts"
import { decode, encode } from "../../tools/saves/record.ts"
import { seededRandom } from "../../tools/virtual/random.ts"
import { PLAY_BOARDS, switchOn } from "../support/player.ts"
import { loadFonts } from "../support/screen.ts"

const fonts = loadFonts()
const grid = (...tiles) => Array.from({ length: 16 }, (_, i) => tiles[i] ?? 0)
const cellRegion = cell => [
  7 + (cell & 3) * 26,
  8 + (cell >> 2) * 26,
  31 + (cell & 3) * 26,
  32 + (cell >> 2) * 26,
]
const from = async (tiles, session, options = {}, hasWon) =>
  (await switchOn({ ...options, records: [save2048(tiles, session, hasWon)] })).resume("2048")

function savedTiles(player) {
  const { exponents } = player.play("pause").saved("2048", SAVE_2048)
  return exponents.map(exponent => (exponent ? 2 ** exponent : 0))
}

for (const board of PLAY_BOARDS)
  describe(`2048 on ${board}`, () => {
    test("a merge scores, and B takes it back", async () => {
      const player = await from(grid(64, 64), { score: 500, best: 600 }, { board })
      player.sees("500", "600").play("left").sees("628").lacks("600")
      player.play("b").sees("500", "628")
      assert.deepEqual(savedTiles(player), grid(64, 64))
    })

    test("after any presses the panel equals a full redraw", async () => {
      const random = seededRandom(2048)
      const player = (await switchOn({ board })).start("2048", "Classic")
      for (let round = 0; round < 6; round++) {
        for (let i = 0; i < 12; i++)
          player.tap(["up", "down", "left", "right", "b"][Math.floor(random() * 5)], 30, 30 + random() * 120)
        player.wait(300).assertEqualsFullRedraw()
      }
    })

    test("four like lines look alike in every frame of a move, and of its undo", async () => {
      const tiles = Array.from({ length: 16 }, (_, i) => [8, 8, 16, 32][i % 4])
      const player = await from(tiles, { mode: 1, best: 900 }, { board })
      const start = player.screen
      // The last column is left out, since the new tile comes there.
      const line = (screen, row) =>
        Array.from({ length: 76 * 24 }, (_, i) =>
          screen.at(7 + (i % 76), 8 + row * 26 + Math.floor(i / 76)),
        ).join()
      const seen = []
      player.handheld.onFrame = frame => frame.spiBytes && seen.push(player.screen)
      player.tap("left", 30, 400).tap("b", 30, 400)
      for (const screen of seen) for (const row of [1, 2, 3]) assert.ok(line(screen, row) === line(screen, 0))
      assert.ok(new Set(seen.map(screen => line(screen, 0))).size >= 4)
      assert.equal(player.screen.withoutSaveMark().difference(start.withoutSaveMark()), undefined)
    })

    test("presses during the animation are all played, in order", async () => {
      const keys = "left down right up left down right down left up".split(" ")
      const [slow, fast] = await Promise.all(
        [1, 2].map(() => from(grid(2, 4, 8, 16, 32, 0, 2, 4, 0, 8), {}, { board })),
      )
      slow.play(keys.join(" "))
      for (const key of keys) fast.tap(key, 30, 10)
      assert.deepEqual(savedTiles(fast.wait(500)), savedTiles(slow))
    })
  })

test("a move slides for four frames, sprouts a tile, and is at rest six steps later", async () => {
  const player = await from(grid(2))
  const sent = player.frames(() => player.play("right")).map(frame => +(frame.spiBytes > 0))
  assert.match(sent.join(""), /^0*1111110+$/)
})

test("the 2048 tile wins once, and play goes on", async () => {
  const player = await from(grid(1024, 1024, 0, 0, 1024, 512, 512))
  player.play("left").wait(900).sees("2048! You win!").choose("Keep going").play("left").lacks("You win")
  player.play("pause").powerCycle().resume("2048").play("down").lacks("You win").sees("Score")
})

test("a won game can be ended onto the leaderboard", async () => {
  const player = await from(grid(1024, 1024), { score: 20000 })
  player.play("left").choose("End the game").wait(1000).sees("You win!", "Score 22048")
})

const endsAsWin = player =>
  player.choose("End the game").play("a wait:1000").sees("You win!").lacks("Keep going")

test("after a power-off at the win, Continue offers its menu again, and the win ranks", async () => {
  const player = (await from(grid(1024, 1024), { score: 20000 })).play("left wait:1200").sees("Keep going")
  const again = endsAsWin(player.powerCycle().resume("2048").wait(1200)).sees("Score 22048")
  assert.ok(!again.records.has("2048"))
  again.powerCycle().open("2048").choose("Scores").sees("22048")
})

test("Keep going outlasts a double tap and a power-off, and A still ends the game as a win", async () => {
  const player = (await from(grid(1024, 1024))).lacks("End").play("a").lacks("Keep going")
  player.play("left wait:1200").tap("a", 60, 120).tap("a", 60, 600).lacks("Keep going").sees("End")
  endsAsWin(player.powerCycle().resume("2048").wait(1200).lacks("Keep going").play("a wait:100"))
})

test("with the 2048 tile undone, A ends nothing until it is made again", async () => {
  const player = (await from(grid(1024, 1024))).play("left wait:1200").choose("Keep going").wait(600)
  player.sees("End").play("b wait:300").lacks("End").play("a wait:100").lacks("Keep going")
  endsAsWin(player.assertEqualsFullRedraw().play("left wait:300").sees("End").play("a wait:100"))
})

test("32 moves can be undone after a power-off, and no more", async () => {
  const round = "left down right up "
  const position = player => {
    const { exponents, score, random, undosLeft } = player.play("pause wait:300").saved("2048", SAVE_2048)
    return { exponents, score, random, undosLeft }
  }
  const player = (await from(grid(2, 4, 0, 0, 0, 8), { mode: 1, random: -5 })).play(round)
  const early = position(player)
  const late = position(player.choose("Resume").play(round.repeat(8)))
  assert.equal(late.undosLeft, 32)
  const again = player.powerCycle().resume("2048")
  assert.deepEqual(position(again), late)
  assert.deepEqual(position(again.choose("Resume").play("b ".repeat(33))), { ...early, undosLeft: 0 })
})

test("a save of version 1 opens whole, with nothing to undo", async () => {
  const { undosLeft, oldest, moves, ...old } = decode(
    SAVE_2048,
    save2048(grid(4096, 2), { score: 77 }, true)[1],
  )
  const player = (await switchOn({ records: [encode(SAVE_2048_1, old)] })).resume("2048").play("b pause")
  const saved = player.saved("2048", SAVE_2048)
  assert.deepEqual(saved, { ...old, clock: saved.clock, undosLeft, oldest, moves })
})

test("the menu and the scores open on the mode that ended last, until all is erased", async () => {
  const stuck = [0, 8, 16, 8, 16, 32, 64, 32, 8, 16, 8, 16, 16, 32, 64, 32]
  const player = (await from(stuck, { mode: 1, score: 90 })).play("left wait:1200").sees("Game over")
  const again = player.powerCycle().open("2048").sees("Classic").choose("Scores").sees("2048: Classic")
  assert.ok(again.play("b").choose("New game").screen.selects("Classic"))
  const erased = player.powerCycle().open("settings").choose("Erase all").choose("Yes, erase all").wait(3000)
  assert.equal(erased.records.has("2048#"), false)
})

test("a save that is already won can be ended, and with no Menu button A still begins a pause", async () => {
  const player = await from(grid(4096), {}, { board: "xiaomiao" }, true)
  player.play("+a wait:900 +b wait:700 -a -b wait:200").choose("Resume").lacks("Keep going")
  endsAsWin(player.play("a wait:100"))
})

for (const [mode, name] of ["Standard", "Classic"].entries())
  test(`every ${name} tile keeps its digits behind a menu`, async () => {
    // Only the first column is clear of the menu, and only its first three cells of the hints.
    const ink = (screen, cell) => {
      const [x, y] = cellRegion(cell)
      const isInk = i => screen.at(x + (i % 21), y + Math.floor(i / 21)) !== screen.at(x, y)
      return Array.from({ length: 21 * 24 }, (_, i) => +isInk(i)).join("")
    }
    for (let first = 1; first <= 17; first += 3) {
      const tiles = grid()
      for (let i = 0; i < 3 && first + i <= 17; i++) tiles[4 * i] = 2 ** (first + i)
      const player = await from(tiles, { mode }, {}, true)
      const before = player.screen
      const { screen } = player.play("pause wait:300").sees("Paused")
      for (const cell of [0, 4, 8]) assert.equal(ink(screen, cell), ink(before, cell), `${tiles[cell]}`)
    }
  })

test("the menu gives the saved game's biggest tile and score", async () => {
  const player = await switchOn({ records: [save2048(grid(2, 131072, 64), { score: 2_097_152 }, true)] })
  player.open("2048").sees("Saved: tile 131072, 2097152 pts")
})

test("a stuck board loses with no further press", async () => {
  const player = await from([0, 8, 16, 8, 16, 32, 64, 32, 8, 16, 8, 16, 16, 32, 64, 32], { score: 90 })
  player.play("left wait:1000").sees("Game over", "Score 90")
  assert.ok(!player.records.has("2048"))
})

for (const [mode, name] of ["Standard", "Classic"].entries())
  test(`${name} shows every value from 2 to 131072, each on a tile of its own`, async () => {
    const looks = new Set()
    for (const first of [1, 10]) {
      const tiles = grid(...Array.from({ length: 18 - first }, (_, i) => 2 ** (first + i)).slice(0, 9))
      const { screen } = await from(tiles, { mode }, {}, true)
      tiles.filter(Boolean).forEach((value, cell) => {
        const region = cellRegion(cell)
        const reads = text =>
          [
            setText(fonts.text, text, 1),
            setText(fonts.text, text, 1, true),
            zoom(setText(fonts.text, text, 1), 2),
            setText(fonts.small, text, 1),
            setText(fonts.narrow, text, 1),
            zoom(setText(fonts.narrow, text, 1), 2),
          ].some(bitmap => screen.findBitmap(bitmap, region))
        const digits = `${value}`
        assert.ok(reads(digits) || (reads(digits.slice(0, -3)) && reads(digits.slice(-3))), digits)
        // The silhouette alone, above Classic's number: colour must not be the only difference.
        const [x, y] = region
        const rows = mode ? 13 : 24
        looks.add(
          Array.from(
            { length: 24 * rows },
            (_, i) => +(screen.at(x + (i % 24), y + Math.floor(i / 24)) === screen.at(x + 1, y + 1)),
          ).join(""),
        )
      })
      assert.equal(screen.at(4, 60) === shown(0xe8689c), name === "Classic")
    }
    assert.equal(looks.size, 17)
  })

test("a blocked press during a slide does not throw the tile back", async () => {
  const player = await from(grid(0, 0, 0, 64))
  const [start, empty] = [player.screen.at(106, 11), player.screen.at(106, 100)]
  const seen = []
  player.handheld.onFrame = () => seen.push(player.screen.at(106, 11))
  player.tap("left", 30, 15).tap("up", 30, 300)
  assert.ok(seen.includes(empty) && start !== empty)
  assert.ok(!seen.slice(seen.indexOf(empty)).includes(start))
})

test("the best score shows a merge that was undone at once", async () => {
  const player = await from(grid(64, 64), { score: 500 })
  player.tap("left", 30, 30).tap("b", 30, 400).sees("628", "500")
})

test("a score of eight digits stays inside its panel", async () => {
  const player = await from(grid(64, 64), { score: 9_999_990 })
  player.play("left wait:200").sees("10000k").play("b").assertEqualsFullRedraw()
})
