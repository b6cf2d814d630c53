import { group, integer, list } from "../../saves/fields.ts"
import { newSession, SESSION_FIELDS, type Session } from "../../saves/layouts.ts"
import type { GameNames } from "../../saves/naming.ts"
import { encode, type Layout, type Save } from "../../saves/record.ts"
import { BRICKS } from "./walls.ts"

const PLACES = 100
const SUBPIXELS = 256
const TOOL_USES = 10
const LEAST_SPEED = -1024

const BRICK_ABOUT = `each brick in reading order, as its place in \`${BRICKS}\``
const BALLS_ABOUT = "the balls, in 256ths of a pixel"
const COUNTERS = {
  lives: integer(3, "lives left"),
  speed: integer(10, "the balls' speed"),
  wideSteps: integer(10, "steps left with a wide paddle"),
  staleSteps: integer(9, "steps since a brick was hit"),
}
const CAPSULE_PLACE = { column: integer(4, "its column"), y: integer(7, "its y in pixels") }
const IN_PLAY = { ballCount: integer(2, "balls in flight"), paddleX: integer(8, "the paddle's x in pixels") }
const BALL = {
  x: integer(16, "its x"),
  y: integer(15, "its y"),
  vx: integer(11, "its move right in a step", LEAST_SPEED),
  vy: integer(11, "its move down in a step", LEAST_SPEED),
}

export const BREAKOUT_SAVE = {
  title: "Breakout",
  key: "breakout",
  version: 2,
  fields: {
    ...SESSION_FIELDS,
    padding: integer(1, "zero, so that the bricks start on a whole byte"),
    bricks: list(PLACES, integer(8, BRICK_ABOUT)),
    level: integer(7, "the level"),
    ...COUNTERS,
    capsule: group("the falling capsule", { kind: integer(3, "its kind"), ...CAPSULE_PLACE }),
    ...IN_PLAY,
    balls: list("ballCount", group(BALLS_ABOUT, { ...BALL, held: integer(1, "1 if the paddle holds it") })),
    firstLevel: integer(7, "the level at which Arcade began", 1),
    tool: integer(2, "1 for a paddle that catches, 2 for one with a laser"),
    usesLeft: integer(4, "its catches or shots left"),
    boltX: integer(8, "the laser bolt's x in pixels"),
    boltRow: integer(5, "its y in rows of 4 pixels, or 0 with none"),
  },
} satisfies Layout

export const BREAKOUT_SAVE_1 = {
  title: "Breakout",
  key: "breakout",
  version: 1,
  fields: {
    ...SESSION_FIELDS,
    bricks: list(PLACES, integer(4, BRICK_ABOUT)),
    level: integer(6, "the level"),
    ...COUNTERS,
    capsule: group("the falling capsule", { kind: integer(2, "its kind"), ...CAPSULE_PLACE }),
    ...IN_PLAY,
    balls: list("ballCount", group(BALLS_ABOUT, BALL)),
  },
} satisfies Layout

export const BREAKOUT_REACHED = {
  title: "Breakout's levels reached",
  key: "breakout.far",
  version: 1,
  fields: { level: integer(7, "the furthest level of Arcade that has been reached") },
} satisfies Layout

export const names: GameNames = {
  id: "breakout",
  title: "Breakout",
  modes: ["Classic", "Arcade"],
  progress: "reached",
}

export const layouts: Layout[] = [BREAKOUT_SAVE, BREAKOUT_SAVE_1, BREAKOUT_REACHED]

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
  firstLevel?: number
  tool?: number
  wideSteps?: number
}

export function saveBreakout(position: BreakoutPosition, session: Partial<Session> = {}): Save {
  const {
    rows,
    balls = [],
    level = 0,
    lives = 3,
    speed = 256,
    paddleX = 68,
    capsule,
    firstLevel = 1,
    tool = 0,
  } = position
  return encode(BREAKOUT_SAVE, {
    ...newSession({ mode: level > 0 ? 1 : 0, ...session }),
    bricks: [...rows.join("").padEnd(PLACES, ".")].map(mark => BRICKS.indexOf(mark)),
    level,
    lives,
    speed,
    wideSteps: position.wideSteps ?? 0,
    capsule,
    ballCount: balls.length,
    paddleX,
    balls: balls.map(ball => ({ ...ball, x: ball.x * SUBPIXELS, y: ball.y * SUBPIXELS, held: 0 })),
    firstLevel,
    tool,
    usesLeft: TOOL_USES,
  })
}
