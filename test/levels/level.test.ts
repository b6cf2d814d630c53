import assert from "node:assert/strict"
import { test } from "node:test"
import { analyse, replay } from "../../tools/games/sokoban/levels/level.ts"
import { BEND, HALL, room } from "./samples.ts"

test("analyse crops to the playable part and marks dead floor", () => {
  const { width, height, cells, player, balls } = analyse(["*  ###", "", ...BEND.map(row => ` ${row} #*#`)])
  assert.deepEqual({ width, height, player, balls }, { width: 5, height: 5, player: 11, balls: [12] })
  const picture = Array.from(cells, cell => "_# .x"[cell]).join("")
  assert.deepEqual(picture.match(/.{5}/g), ["#####", "#xxx#", "#x  #", "###.#", "__###"])
})

test("walls need no corners", () => {
  assert.equal(analyse([" ###", "#@$.#", " ###"]).width, 5)
})

test("50x50 with 255 balls is playable, whatever is drawn around it", () => {
  const board = analyse(room(50, 50, 255).map(row => `## ${row} ##`))
  assert.deepEqual([board.width, board.height, board.balls.length], [50, 50, 255])
})

for (const [rows, cause] of [
  [["#####", "# $.#", "#####"], /no player/],
  [["######", "#@$.@#", "######"], /2 players; the second is at row 2, column 5/],
  [["## ##", "#@$.#", "#####"], /wall is open at row 1, column 3/],
  [["#####", "#@$.", "#####"], /wall is open at row 2, column 4/],
  [["######", "#@$$.#", "######"], /2 balls but 1 goal/],
  [["###", "#@#", "###"], /no balls/],
  [["####", "#@*#", "####"], /already solved/],
  [["#######", "#@$.#$#", "#######"], /ball at row 2, column 6 can never be reached/],
  [["#######", "#@$.#.#", "#######"], /goal at row 2, column 6 can never be reached/],
  [room(51, 5), /too big: 51x5/],
  [room(5, 51), /too big: 5x51/],
  [room(50, 50, 256), /256 balls, and the limit is 255/],
])
  test(`analyse refuses: ${cause.source}`, () => assert.throws(() => analyse(rows), cause))

test("replay counts pushes by the board, and stops at the win or at a blocked move", () => {
  assert.deepEqual(replay(BEND, "rURd"), { moves: 4, pushes: 2, solved: true })
  assert.deepEqual(replay(HALL, "RRll"), { moves: 2, pushes: 2, solved: true })
  assert.deepEqual(replay(HALL, "RuR"), { moves: 1, pushes: 1, solved: false })
  assert.deepEqual(replay(["#######", "#@$$..#", "#######"], "R"), { moves: 0, pushes: 0, solved: false })
})
