// Saves that hold a chosen position of a game.
import { byColumn, identify } from "../games/sokoban/pack.ts"
import { BRICKS } from "../games/breakout/walls.ts"
import { analyse } from "../games/sokoban/levels/level.ts"
import { each, encodeRecord, encodeSave, type Field, type Session } from "./record.ts"

export type Save = [key: string, record: Uint8Array]

/** `tiles` are the 16 values in reading order, 0 for a free cell. */
export function save2048(tiles: number[], session: Partial<Session> = {}, hasWon = false): Save {
  const exponents = tiles.map(value => value && Math.log2(value))
  return encodeSave("2048", session, [...each(exponents, 5), [+hasWon, 1]])
}

const PIECES = "IOTSZJL"

export interface BlocksPosition {
  /** The bottom of the well, top row first. A letter is a block of that piece and "." is free. */
  rows: string[]
  /** The falling piece, at the top of the well, and the next three. */
  pieces: string
  held?: string
  firstLevel?: number
  lines?: number
}

export function saveBlocks(position: BlocksPosition, session: Partial<Session> = {}): Save {
  const { rows, pieces, held, firstLevel = 1, lines = 0 } = position
  const [width, height] = session.mode === 2 ? [11, 19] : [10, 24]
  const well = [...Array<string>(height - rows.length).fill(""), ...rows].map(row => row.padEnd(width, "."))
  const [falling, ...queue] = [...pieces].map(letter => PIECES.indexOf(letter))
  const spawn = (falling ? 8 : 7) * 16 + (falling === 1 ? 7 : 6)
  return encodeSave("blocks", session, [
    ...each(
      [...well.join("")].map(letter => PIECES.indexOf(letter) + 1),
      3,
    ),
    [firstLevel - 1, 4],
    [lines, 20],
    [0, 12],
    ...each(queue, 3),
    [0, 7],
    [falling * 4, 5],
    [spawn, 9],
    [held ? PIECES.indexOf(held) : 7, 3],
    [0, 17],
    [0, 21],
  ])
}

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
  const bricks = [...rows.join("").padEnd(100, ".")].map(mark => BRICKS.indexOf(mark))
  return encodeSave("breakout", { mode: +(level > 0), ...session }, [
    ...each(bricks, 4),
    [level, 6],
    [lives, 3],
    [speed, 10],
    [0, 19],
    [capsule?.kind ?? 0, 2],
    [capsule?.column ?? 0, 4],
    [capsule?.y ?? 0, 7],
    [balls.length, 2],
    [paddleX, 8],
    ...balls.flatMap(({ x, y, vx, vy }): Field[] => [
      [x * 256, 16],
      [y * 256, 15],
      [vx + 1024, 11],
      [vy + 1024, 11],
    ]),
  ])
}

/** A level as it starts. Its place in the build is not given, so the firmware finds it by its tag. */
export function saveSokoban(rows: string[], session: Partial<Session> = {}): Save {
  const board = analyse(rows)
  const cells = board.balls.map(ball => byColumn(board, ball)).sort((a, b) => a - b)
  const gaps = cells.map((cell, i) => cell - (cells[i - 1] ?? -1) - 1)
  return encodeSave("soko", session, [
    [1023, 10],
    [identify(rows).tag, 28],
    [byColumn(board, board.player), 12],
    [1, 2],
    [0, 20],
    ...gaps.flatMap((gap): Field[] => [...each(Array(gap >> 3).fill(1), 1), [0, 1], [gap, 3]]),
    [0, 8],
  ])
}

/** `tiles` give, for each cell, the cell where its tile belongs. */
export function saveSliding(tiles: number[], session: Partial<Session> = {}): Save {
  return encodeSave("sliding", { mode: Math.sqrt(tiles.length) - 3, ...session }, [
    [0, 16],
    ...each(tiles, 5),
  ])
}

export interface SokobanResult {
  tag: number
  moves: number
  pushes: number
}

export function sokobanBucket(bucket: number, results: SokobanResult[]): Save {
  const entries = results.flatMap(({ tag, moves, pushes }): Field[] => [
    [pushes >> 8, 4],
    [tag, 28],
    [pushes, 8],
    [moves, 16],
  ])
  return [`soko.${bucket}`, encodeRecord(`soko.${bucket}`, [[results.length, 8], ...entries])]
}
