import assert from "node:assert/strict"
import { test } from "node:test"
import { replay } from "../../tools/games/sokoban/levels/level.ts"
import { readCollection } from "../../tools/games/sokoban/levels/read.ts"
import { solve } from "../../tools/games/sokoban/levels/solve.ts"
import { dataFile, microbanSolutions, needsData, rowsOf } from "./samples.ts"

const read = name => readCollection(dataFile("sokoban", name))

for (const [name, ...expected] of [
  ["Microban.txt", "Microban", "David W. Skinner", 155, "1", "155 'The Dungeon'"],
  ["microban.slc", "Microban", "David W Skinner", 155, "1", "155"],
  ["SokEvo.sok", "SokEvo", "Lee Haywood", 107, "Level 1", "Level 107"],
  ["YASGen.sok", "YASGen", "Brian Damgaard", 28, "YASGen 1", "Hera"],
])
  test(`${name} loads whole, with its credits`, needsData, () => {
    const { title, author, levels, problems } = read(name)
    assert.deepEqual([title, author, levels.length, levels[0].title, levels.at(-1).title], expected)
    assert.deepEqual(problems, [])
  })

test("Microban has the same boards as text and as XML", needsData, () => {
  assert.deepEqual(rowsOf(read("microban.slc")), rowsOf(read("Microban.txt")))
})

test("another solver's Microban solutions replay, and ours are as short", needsData, () => {
  const { levels } = read("Microban.txt")
  let compared = 0
  for (const { index, moves, pushes, lurd } of microbanSolutions()) {
    assert.deepEqual(replay(levels[index].rows, lurd), { moves, pushes, solved: true })
    const result = solve(levels[index].rows, { maxPositions: 20_000 })
    if (result.outcome === "memory limit") continue
    assert.equal(result.pushes, pushes, `level ${index + 1}`)
    compared++
  }
  assert.ok(compared >= 130, `${compared}`)
})
