import { group, integer, list } from "../../saves/fields.ts"
import { newSession, SESSION_FIELDS, type Session } from "../../saves/layouts.ts"
import { encode, type Layout, type Save } from "../../saves/record.ts"
import { BRICKS } from "./walls.ts"

const PLACES = 100
const SUBPIXELS = 256
const LEAST_SPEED = -1024

export const BREAKOUT_SAVE = {
  title: "Breakout",
  key: "breakout",
  version: 1,
  fields: {
    ...SESSION_FIELDS,
    bricks: list(PLACES, integer(4, `each brick in reading order, as its place in \`${BRICKS}\``)),
    level: integer(6, "the level"),
    lives: integer(3, "lives left"),
    speed: integer(10, "the balls' speed"),
    wideSteps: integer(10, "steps left with a wide paddle"),
    staleSteps: integer(9, "steps since a brick was hit"),
    capsule: group("the falling capsule", {
      kind: integer(2, "its kind"),
      column: integer(4, "its column"),
      y: integer(7, "its y in pixels"),
    }),
    ballCount: integer(2, "balls in flight"),
    paddleX: integer(8, "the paddle's x in pixels"),
    balls: list(
      "ballCount",
      group("the balls, in 256ths of a pixel", {
        x: integer(16, "its x"),
        y: integer(15, "its y"),
        vx: integer(11, "its move right in a step", LEAST_SPEED),
        vy: integer(11, "its move down in a step", LEAST_SPEED),
      }),
    ),
  },
} satisfies Layout

export const layouts: Layout[] = [BREAKOUT_SAVE]

export interface BreakoutPosition {
  /** As in src/games/breakout/walls.txt. */
  rows: string[]
  /** In pixels, and in 256ths of a pixel a step. With none, a ball waits on the paddle. */
  balls?: { x: number; y: number; vx: number; vy: number }[]
  level?: number
  lives?: number
  speed?: number
  paddleX?: number
  capsule?: { kind: number; column: number; y: number }
}

export function saveBreakout(position: BreakoutPosition, session: Partial<Session> = {}): Save {
  const { rows, balls = [], level = 0, lives = 3, speed = 256, paddleX = 68, capsule } = position
  return encode(BREAKOUT_SAVE, {
    ...newSession({ mode: level > 0 ? 1 : 0, ...session }),
    bricks: [...rows.join("").padEnd(PLACES, ".")].map(mark => BRICKS.indexOf(mark)),
    level,
    lives,
    speed,
    capsule,
    ballCount: balls.length,
    paddleX,
    balls: balls.map(ball => ({ ...ball, x: ball.x * SUBPIXELS, y: ball.y * SUBPIXELS })),
  })
}
