// Blockfall's timed modes, options, result and line clears, through pins and panel.
import assert from "node:assert/strict"
import { test } from "node:test"
import {
  BLOCKS_OPTIONS,
  BLOCKS_SAVE,
  BLOCKS_SAVE_1,
  DIG_MODE,
  saveBlocks,
  ULTRA_MODE,
} from "../../tools/games/blocks/save.ts"
import { shown } from "../../tools/harness/screen.ts"
import { newSession } from "../../tools/saves/layouts.ts"
import { decode, encode } from "../../tools/saves/record.ts"
import { switchOn } from "../support/player.ts"

const paused = async save => (await switchOn({ records: [save] })).resume("blocks")
const gapped = count => Array(count).fill("IOTSZ.JLIO")
const GHOST = shown(0x9098b8)

test("Ultra counts down, ends at two minutes and ranks by score", async () => {
  const save = saveBlocks({ rows: gapped(4), pieces: "IOTS" }, { mode: ULTRA_MODE, clock: 5800 })
  const player = (await switchOn({ records: [save] })).open("blocks").sees("0 points, 0:04 left")
  player.choose("Continue").play("resume").sees("0:04").play("a up wait:2500").lacks("Time up")
  player.wait(2500).sees("Time up", "Score 834", "Lines 4", "Pieces a second 0.01", "Quads 1", "Spins 0")
  player.play("a wait:600 a").sees("Ultra", "834", "2:00")
})

test("Ultra's end is no win, and a run that tops out does not rank", async () => {
  const late = saveBlocks({ rows: [], pieces: "IOTS" }, { mode: ULTRA_MODE, clock: 5990 })
  ;(await paused(late)).play("resume wait:1500").sees("Time up", "Score 0").lacks("You win!")
  const tall = saveBlocks({ rows: gapped(17), pieces: "OOOO" }, { mode: ULTRA_MODE, score: 900 })
  const player = (await paused(tall)).play("resume up*4 wait:1200").sees("Game over", "not ranked")
  player.play("a wait:300").lacks("Enter your name").sees("Ultra").lacks("AAA")
})

test("where Up turns, an Up that is held through a clear turns the next piece", async () => {
  const position = { rows: ["JJJJ..JJJJ"], pieces: "OTSZ" }
  const options = upDrops => encode(BLOCKS_OPTIONS, { delaySteps: 8, repeatSteps: 2, showsGhost: 1, upDrops })
  for (const [upDrops, turns] of [
    [0, 1],
    [1, 0],
  ]) {
    const player = (await switchOn({ records: [saveBlocks(position), options(upDrops)] })).resume("blocks")
    player.play("resume +down wait:1000 -down +up wait:900 -up pause")
    const { lines, shape } = player.saved("blocks", BLOCKS_SAVE)
    assert.deepEqual([lines, shape], [1, 2 * 4 + turns])
  }
})

test("Dig shows the rows left, is won by the last row of garbage alone, and ranks by time", async () => {
  const rows = ["JJJJJ.JJJJ", "#####.####"]
  const player = await paused(saveBlocks({ rows, pieces: "IOTS" }, { mode: DIG_MODE, clock: 3000 }))
  assert.ok(player.play("resume").sees("To dig").screen.has("1", [0, 58, 48, 72]))
  assert.ok(player.play("a up").screen.has("0", [0, 58, 48, 72]))
  player.wait(1200).sees("You win!", "Time 1:00.", "Lines 2").play("a wait:600 a").sees("Dig", "1:00.")

  const above = saveBlocks({ rows: [rows[0], ".#########"], pieces: "IOTS" }, { mode: DIG_MODE })
  const other = (await paused(above)).play("resume a up wait:1500").lacks("You win!")
  other.play("pause").powerCycle().open("blocks").sees("9/10 rows")
})

test("a new Dig keeps its garbage through a save", async () => {
  const player = (await switchOn()).start("blocks", "Dig").play("up pause wait:500")
  const { well } = player.saved("blocks", BLOCKS_SAVE)
  assert.equal(well.flatMap(({ upper, lower }) => [upper, lower]).filter(cell => cell === 8).length, 90)
  assert.equal(player.powerCycle().resume("blocks").wait(500).screen.difference(player.screen), undefined)
})

test("options are kept at once, followed by the game and its help, and erased", async () => {
  const player = (await paused(saveBlocks({ rows: [], pieces: "TOSZ" }))).choose("Options")
  player.choose("Delay: 160 ms").choose("Repeat: 40 ms").choose("Ghost: on").choose("Up: drops")
  assert.deepEqual(decode(BLOCKS_OPTIONS, player.records.get("blocks.set")), {
    delaySteps: 10,
    repeatSteps: 3,
    showsGhost: false,
    upDrops: false,
  })
  const again = player.powerCycle().open("blocks").choose("Help").lacks("Drop at once")
  assert.notEqual(again.play("b").choose("Continue").play("resume").screen.at(74, 114), GHOST)
  const { shape, pieces } = again.play("up pause").saved("blocks", BLOCKS_SAVE)
  assert.deepEqual({ shape, pieces }, { shape: 2 * 4 + 1, pieces: 0 })

  const erased = again.powerCycle().play("a").play("left left a").choose("Erase all").choose("Yes, erase all")
  assert.equal(erased.wait(3000).records.has("blocks.set"), false)
  erased.powerCycle().open("blocks").choose("Help").sees("Drop at once")
})

test("the result's counts survive a save", async () => {
  const values = decode(BLOCKS_SAVE, saveBlocks({ rows: gapped(4), pieces: "IOTS" }, { clock: 5000 })[1])
  const player = await paused(encode(BLOCKS_SAVE, { ...values, pieces: 150, quads: 6, spins: 3 }))
  const again = player.play("resume a up wait:500 pause").powerCycle().resume("blocks")
  again.play("resume up*14 wait:1200").sees("Game over", "Pieces a second 1.5", "Quads 7", "Spins 3")
})

for (const [mode, width, height] of [
  [0, 10, 24],
  [2, 11, 19],
])
  test(`a version 1 save of mode ${mode} keeps every cell, and gets its count of pieces`, async () => {
    const rows = Array.from({ length: 4 * width }, (_, i) => (i % width === 5 ? 0 : 1 + (i % 7)))
    const well = [...Array(width * (height - 4)).fill(0), ...rows]
    const old = encode(BLOCKS_SAVE_1, { ...newSession({ mode }), well, lines: 8, place: 8 * 16 + 6, held: 7 })
    const saved = (await paused(old)).play("resume pause").saved("blocks", BLOCKS_SAVE)
    const cellAt = (x, y) => saved.well[(y >> 1) * width + x][y % 2 ? "lower" : "upper"]
    assert.deepEqual(
      well.map((_, i) => cellAt(i % width, Math.floor(i / width))),
      well,
    )
    assert.equal(saved.pieces, 2 * width + width - 1)
  })

test("all through a clear of rows that lie apart, the picture equals a full redraw", async () => {
  const rows = ["L.......JJ", "IOTSZ.JLIO", ".OTSZ.JLI.", "IOTSZ.JLIO", "I.T.Z.J.I.", "#.########"]
  for (let ms = 0; ms <= 240; ms += 30) {
    const player = await paused(saveBlocks({ rows, pieces: "IOTS" }, { mode: DIG_MODE }))
    player.play("resume a").tap("up", 20, ms).assertEqualsFullRedraw()
  }
})
