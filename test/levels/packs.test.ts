import assert from "node:assert/strict"
import { join } from "node:path"
import { test } from "node:test"
import { MAX_POSITIONS } from "../../tools/games/sokoban/generator/evolve.ts"
import { fillSlot } from "../../tools/games/sokoban/generator/pack.ts"
import { rate } from "../../tools/games/sokoban/generator/rate.ts"
import { draw, shapeOf } from "../../tools/games/sokoban/generator/shape.ts"
import { analyse, replay } from "../../tools/games/sokoban/levels/level.ts"
import { readCollection } from "../../tools/games/sokoban/levels/read.ts"
import { solve } from "../../tools/games/sokoban/levels/solve.ts"
import { ROOT } from "../../tools/disk/paths.ts"
import { BEND, dataFile, needsData, rowsOf } from "./samples.ts"

const [classic, meadow] = ["classic", "generated"].map(name =>
  readCollection(join(ROOT, "src", "games", "sokoban", "levels", `${name}.xsb`)),
)
const all = [...classic.levels, ...meadow.levels]

test("the packs load whole", () => {
  assert.deepEqual(
    [classic, meadow].map(({ title, author, levels, problems }) => [title, author, levels.length, problems]),
    [
      ["Classic", "", 3, []],
      ["Meadow", "Generated", 60, []],
    ],
  )
})

test("Classic is the starter levels in their order", needsData, () => {
  assert.deepEqual(rowsOf(classic), rowsOf(readCollection(dataFile("starter-levels.xsb"))))
})

test("every stored solution wins with the fewest pushes", () => {
  for (const { rows, solution } of all)
    assert.deepEqual(replay(rows, solution), {
      moves: solution.length,
      pushes: solve(rows).pushes,
      solved: true,
    })
})

test("no two levels are alike under turning or mirroring", () => {
  const shape = rows => shapeOf(analyse(rows))
  assert.equal(shape(BEND.toReversed()), shape(BEND))
  assert.equal(shape([0, 1, 2, 3, 4].map(x => BEND.map(row => row[x]).join(""))), shape(BEND))
  assert.equal(new Set(all.map(({ rows }) => shape(rows))).size, all.length)
})

test("Meadow rises from one ball to 20 levels of at least 4 balls and 20 pushes, all within 13x9", () => {
  const difficulties = rowsOf(meadow).map(rows => rate(analyse(rows), MAX_POSITIONS)?.difficulty)
  assert.ok(
    difficulties.every((value, i) => value >= (difficulties[i - 1] ?? 0)),
    `${difficulties}`,
  )
  meadow.levels.forEach(({ title, rows, solution }, i) => {
    const { width, height, balls } = analyse(rows)
    assert.equal(title, `${i + 1}`)
    assert.ok(width <= 13 && height <= 9, title)
    if (i === 0) assert.equal(balls.length, 1)
    if (i >= 40) assert.ok(balls.length >= 4 && replay(rows, solution).pushes >= 20, title)
  })
})

test("the generator still makes the committed levels", () => {
  for (const slot of [1, 8, 20]) {
    const { board, solution } = fillSlot(slot)
    assert.deepEqual(meadow.levels.find(level => level.solution === solution)?.rows, draw(board))
  }
})
