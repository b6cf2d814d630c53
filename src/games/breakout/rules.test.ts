import { beforeEach, describe, expect, test } from "@devicescript/test"
import { score } from "../../engine/session"
import { Brick } from "../../generated/walls"
import { balls, ballsFlying } from "./balls"
import { Event } from "./events"
import { fly } from "./flight"
import { boltY, NO_BOLT } from "./laser"
import { fitTool, paddleX, Push, Tool, tool } from "./paddle"
import { level, lives } from "./rules"
import { forgetHits, hits, strike } from "./strike"
import { bricksLeft, damage, FIRST_ROW, grid, STRIDE } from "./wall"
import { begin, step } from "./test-helpers"
import { breathe } from "../../engine/testing"

const cellAt = (x: number, y: number) => (FIRST_ROW + y) * STRIDE + x

function put(x: number, y: number, vx: number, vy: number) {
  Object.assign(balls[0], { x: x * 256, y: y * 256, vx, vy })
}

/** Leaves one brick, the first of the bottom row. */
function lastBrick() {
  for (let y = 0; y < 10; y++)
    for (let x = 0; x < 10; x++) while (grid[cellAt(x, y)] && bricksLeft > 1) damage(cellAt(x, y))
}

/** Flies a ball at a lone brick from (64, 32) to (80, 36), and says how it turned. */
function turnOf(x: number, y: number, vx: number, vy: number) {
  begin(1, 1)
  grid.fillAt(cellAt(0, 0), 10 * STRIDE, 0)
  grid[cellAt(4, 3)] = Brick.Red
  put(x, y, vx, vy)
  fly(balls[0], () => {})
  return (balls[0].vx === vx ? "" : "x") + (balls[0].vy === vy ? "" : "y")
}

describe("Breakout", () => {
  beforeEach(breathe)

  test("Classic has two rows each worth 5 down to 1", () => {
    begin(0, 1)
    expect(bricksLeft).toBe(100)
    for (let y = 0; y < 10; y++) expect(damage(cellAt(y, y))).toBe(5 - (y >> 1))
  })

  test("a hit tells the view which brick stood there", () => {
    begin(0, 1)
    forgetHits()
    const cell = cellAt(2, 3)
    grid[cell] = Brick.Tough2
    strike(cell)
    strike(cell)
    expect(grid[cell]).toBe(Brick.None)
    expect(hits.length).toBe(2)
    expect(hits[0].brick).toBe(Brick.Tough2)
    expect(hits[1].brick).toBe(Brick.Tough1)
    expect(hits[1].cell).toBe(cell)
  })

  test("the ball waits on the paddle until A", () => {
    begin(0, 1)
    for (let i = 0; i < 5; i++) step(Push.Right)
    expect(ballsFlying).toBe(0)
    expect(balls[0].x >> 8).toBe(paddleX + 10)
    step(Push.None, true)
    expect(ballsFlying).toBe(1)
  })

  test("the paddle moves finely on a tap, fast when held, and stays on screen", () => {
    begin(0, 1)
    for (let i = 0; i < 3; i++) step(Push.Right)
    expect(paddleX).toBe(71)
    for (let i = 0; i < 25; i++) step(Push.Right)
    expect(paddleX).toBe(136)
    for (let i = 0; i < 40; i++) step(Push.Left)
    expect(paddleX).toBe(0)
  })

  test("a ball turns on the face that it meets first", () => {
    expect(turnOf(70, 37, 300, -400)).toBe("y")
    expect(turnOf(60, 33, 400, 100)).toBe("x")
    // Both lines are crossed in one step: the second to be crossed is the brick's face.
    expect(turnOf(60.5, 37.5, 400, -400)).toBe("y")
    expect(turnOf(59.5, 36.5, 400, -400)).toBe("x")
    expect(turnOf(60, 37, 400, -400).length).toBe(1)
    expect(turnOf(58, 38, 400, -400)).toBe("")
  })

  test("the paddle aims by where it is hit", () => {
    const speeds: number[] = []
    for (let x = 68; x < 92; x += 7) {
      begin(0, 1)
      step(Push.None, true)
      put(x, 109.5, 0, 256)
      expect(step(Push.None)).toBe(Event.Paddle)
      speeds.push(balls[0].vx)
    }
    expect(speeds[0] < speeds[1] && speeds[1] < 0 && 0 < speeds[2] && speeds[2] < speeds[3]).toBe(true)
  })

  test("a tough brick takes its hits, and scores on the last", () => {
    begin(1, 1)
    grid[cellAt(0, 0)] = Brick.Tough3
    expect([damage(cellAt(0, 0)), damage(cellAt(0, 0)), damage(cellAt(0, 0))].join()).toBe("0,0,7")
  })

  test("a caught ball rides the paddle until A, and leaves as it was aimed", () => {
    begin(1, 1)
    step(Push.None, true)
    fitTool(Tool.Catch)
    put(70, 109.5, 0, 256)
    step(Push.None)
    const { x, vx } = balls[0]
    for (let i = 0; i < 3; i++) step(Push.Right)
    expect(balls[0].x - x).toBe(3 * 256)
    expect(balls[0].y).toBe(110 * 256)
    for (let i = 0; i < 40; i++) step(Push.Left)
    expect(balls[0].x).toBe(2 * 256)
    expect(step(Push.None, true)).toBe(Event.Served)
    step(Push.None)
    expect(balls[0].y < 110 * 256 && balls[0].vx === vx).toBe(true)
  })

  test("the laser has ten shots, one at a time, and an unbreakable brick stops them", () => {
    begin(1, 1)
    step(Push.None, true)
    fitTool(Tool.Laser)
    grid[cellAt(4, 2)] = Brick.Unbreakable
    const before = bricksLeft
    let shots = 0
    for (let i = 0; i < 220; i++) {
      put(80, 100, 1, -1)
      if (step(Push.None, true) & Event.Shot) shots++
    }
    expect(shots).toBe(10)
    expect(tool).toBe(Tool.None)
    expect(boltY).toBe(NO_BOLT)
    expect(before - bricksLeft).toBe(3)
  })

  test("the third ball lost ends it", () => {
    begin(0, 1)
    for (let ball = 3; ball; ball--) {
      expect(lives).toBe(ball)
      step(Push.None, true)
      put(5, 119.5, 0, 256)
      expect(step(Push.None)).toBe(ball > 1 ? Event.Missed : Event.Lost)
    }
  })

  test("the last brick wins Classic on any ball, and in Arcade brings the next level", () => {
    begin(0, 1)
    step(Push.None, true)
    put(5, 119.5, 0, 256)
    step(Push.None)
    lastBrick()
    step(Push.None, true)
    put(150, 60.5, 50, -256)
    expect(step(Push.None)).toBe(Event.Won)
    expect(score).toBe(1)

    begin(1, 1)
    lastBrick()
    step(Push.None, true)
    put(135, 44.5, 50, -256)
    expect(step(Push.None)).toBe(Event.NextLevel)
    expect(level).toBe(2)
    expect(ballsFlying).toBe(0)
  })
})
