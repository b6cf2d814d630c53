import { describe, test } from "@devicescript/test"
import { Brick } from "../../generated/walls"
import { balls, ballsFlying, FASTEST, speed } from "./balls"
import { capsule } from "./capsules"
import { Event } from "./events"
import { aim, BALL, fly, isInsideBrick } from "./flight"
import { PADDLE_Y, paddleWidth, paddleX, Push } from "./paddle"
import { level } from "./rules"
import { FIRST_ROW, grid, STRIDE, WALL_COUNT } from "./wall"
import { begin, chase, step } from "./test-helpers"
import { breathe, holds, roll, same } from "../../engine/testing"

const TAN_20 = 0.364

function checkBall(index: number, what: string) {
  const { vx, vy } = balls[index]
  holds(Math.abs(vy) > Math.abs(vx) * TAN_20, `${what}: too flat`)
  holds(vx * vx + vy * vy <= FASTEST * FASTEST, `${what}: too fast`)
  holds(!isInsideBrick(balls[index]), `${what}: inside a brick or an edge`)
}

describe("Breakout", () => {
  test("a serve goes either way, sideways between a third of the vertical and all of it", async () => {
    let left = 0
    for (let seed = 0; seed < 300; seed++) {
      begin(0, seed)
      step(Push.None, true)
      const { vx, vy } = balls[0]
      holds(vy < 0 && Math.abs(vx) * 3 >= -vy && Math.abs(vx) <= -vy, `${vx}, ${vy}`)
      holds(Math.abs((vx * vx + vy * vy) ** 0.5 - 256) < 3, "50 pixels a second")
      if (vx < 0) left++
      await breathe()
    }
    holds(left > 120 && left < 180, `${left} went left`)
  })

  test("at top speed a ball passes through no brick, corner or edge", async () => {
    let hits = 0
    const onHit = (cell: number) => {
      holds(grid[cell], "it hit an empty cell")
      hits++
    }
    for (let round = 0; round < 60; round++) {
      begin(1, round)
      // Bricks that touch only at corners are the hardest to hold a ball with.
      for (let y = 0; y < 10; y++)
        for (let x = 0; x < 10; x++) grid[(FIRST_ROW + y) * STRIDE + x] = roll(3) ? 0 : Brick.Unbreakable
      grid.fillAt((FIRST_ROW + 10) * STRIDE, 10, Brick.Unbreakable)
      const ball = balls[0]
      ball.y = 13 << 8
      ball.x = roll(150) << 8
      for (let i = 0; i < 250; i++) {
        if (i % 25 === 0) aim(ball, round & 1 ? 64 : roll(257) - 128, FASTEST)
        const { x, y, vx, vy } = ball
        const before = hits
        fly(ball, onHit)
        checkBall(0, `round ${round}`)
        // With no bounce, all of the straight path must have been free, to within a 256th of a pixel.
        if (hits === before) {
          same(`${ball.x - x} ${ball.y - y}`, `${vx} ${vy}`, "the step")
          for (let part = 1; part < 8; part++) {
            const probe = { x: x + Math.idiv(vx * part, 8), y: y + Math.idiv(vy * part, 8), vx, vy }
            holds(!isInsideBrick(probe), `round ${round}: through a corner`)
          }
        }
        await breathe()
      }
    }
    holds(hits > 2000, `only ${hits} bounces`)
  })

  test("a paddle driven into a ball at any offset gives one bounce, and never holds it", async () => {
    let bounces = 0
    for (let way = -1; way <= 1; way++)
      for (let offset = -24; offset < 48; offset++)
        for (let y = 104; y < 116; y += 2) {
          begin(0, 1)
          for (let i = 0; i < 8; i++) step(way, true)
          const ball = Object.assign(balls[0], { x: (paddleX + offset) << 8, y: (y << 8) + roll(512), vy: 1 })
          aim(ball, roll(257) - 128, FASTEST)
          let count = 0
          for (let i = 0; i < 20 && ballsFlying; i++) {
            if (step(way) & Event.Paddle) count++
            const beside = ball.x + BALL <= paddleX << 8 || ball.x >= (paddleX + paddleWidth) << 8
            holds(
              beside || ball.y + BALL <= PADDLE_Y << 8 || ball.y >= (PADDLE_Y + 3) << 8,
              "inside the paddle",
            )
          }
          holds(
            count ? count === 1 && ball.vy < 0 && ballsFlying : !ballsFlying,
            `${count} bounces at ${offset}, ${y}`,
          )
          bounces += count
          await breathe()
        }
    holds(bounces > 400, `only ${bounces} bounces`)
  })

  test("a ball among unbreakable bricks does not loop for ever", async () => {
    for (let seed = 0; seed < 30; seed++) {
      begin(1, seed)
      step(Push.None, true)
      // A box above a solid row, with one way out.
      for (let y = 0; y < 10; y++) grid.fillAt((FIRST_ROW + y) * STRIDE, 10, y === 2 ? Brick.Unbreakable : 0)
      grid[(FIRST_ROW + 2) * STRIDE + (seed % 10)] = 0
      Object.assign(balls[0], { x: (((seed + 5) % 10) * 16 + 4) << 8, y: 14 << 8, vx: 0, vy: 256 })
      for (let count = 0; balls[0].y < 40 << 8; count++) {
        holds(count < 6000, `seed ${seed} was still in the box after 2 minutes`)
        step(Push.None)
        await breathe()
      }
    }
  })

  // It does not aim, so the last wall takes it from 5 to 18 minutes, by the seed.
  test("an automatic player clears every level within 20 minutes, meeting all six capsules", async () => {
    holds(WALL_COUNT > 30, "thirty levels")
    let caught = 0
    let top = 0
    for (let wall = 0; wall < WALL_COUNT; wall++) {
      begin(wall, wall + 1)
      let offset = 0
      for (let count = 0, events = 0; events !== Event.Won && level === wall; count++) {
        holds(count < 60000 && events !== Event.Lost, `wall ${wall} after ${count} steps`)
        if (events & Event.Paddle) offset = roll(15) - 7
        if (events & Event.Caught) caught |= 1 << capsule
        events = step(chase(offset), true)
        if (events) for (let i = 0; i < ballsFlying; i++) checkBall(i, `wall ${wall}`)
        top = Math.max(top, speed)
        if (!(count & 31)) await breathe()
      }
    }
    same(caught, 63, "capsules caught")
    same(top, FASTEST, "top speed")
  })
})
