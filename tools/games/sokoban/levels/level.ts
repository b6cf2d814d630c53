// What a Sokoban level is, and its rules.
import { BrokenLevel } from "./broken.ts"

export interface Level {
  /** The number that its file gives it, or else its place there. Skipped levels count. */
  number: number
  title: string
  author: string
  /** Where the board starts in its file. */
  line: number
  /** Plain XSB: `#@+$*.` and space. */
  rows: string[]
  /** LURD that wins on its last move, with exactly the pushes in capitals. */
  solution?: string
}

export interface Collection {
  title: string
  author: string
  levels: Level[]
  /** Whole messages, `FILE:LINE: ... skipped: cause`. */
  problems: string[]
}

/** `Dead` is floor from which a lone ball can reach no goal. */
export const Cell = { Outside: 0, Wall: 1, Floor: 2, Goal: 3, Dead: 4 } as const
export type Cell = (typeof Cell)[keyof typeof Cell]

/** The playable part of a level. A square is `y * width + x`. */
export interface Board {
  width: number
  height: number
  cells: Uint8Array
  player: number
  balls: number[]
}

export const MAX_SIDE = 50
const MAX_BALLS = 255
export const MAX_LEVELS = 1000

/** The number in a title that only counts, such as "Level 7". */
export function numberIn(title: string): number | undefined {
  const [, digits] = /^(?:level\s*)?#?(\d{1,4})$/i.exec(title) ?? []
  return digits ? Number(digits) : undefined
}

export const LURD = "lurd"

/** What each letter of `LURD` adds to a square. */
export function steps(width: number): number[] {
  return [-1, -width, 1, width]
}

export function plural(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`
}

/** The fewest pushes that take a lone ball from each square to one of `goals`, or -1. */
export function pushDistances({ width, cells }: Board, goals: number[]): Int16Array {
  const distances = new Int16Array(cells.length).fill(-1)
  const around = steps(width)
  const queue = [...goals]
  for (const goal of goals) distances[goal] = 0
  for (const square of queue)
    for (const step of around) {
      const from = square + step
      if (distances[from] >= 0 || cells[from] < Cell.Floor || cells[from + step] < Cell.Floor) continue
      distances[from] = distances[square] + 1
      queue.push(from)
    }
  return distances
}

export function goalsOf({ cells }: Board): number[] {
  return [...cells.keys()].filter(square => cells[square] === Cell.Goal)
}

type Place = { row: number; column: number }

/** The squares of `grid` that the player could walk to if there were no balls, the player's first. */
function findFloor(grid: string, span: number, place: (square: number) => Place): Set<number> {
  const players = [...grid.matchAll(/[@+]/g)].map(match => match.index)
  if (!players.length) throw new BrokenLevel("noPlayer")
  if (players.length > 1)
    throw new BrokenLevel("manyPlayers", { players: players.length, ...place(players[1]) })
  const floor = new Set(players)
  const around = steps(span)
  for (const square of floor)
    for (const step of around) {
      const next = grid[square + step] ?? "\n"
      if (next === "\n") throw new BrokenLevel("openWall", place(square))
      if (next !== "#") floor.add(square + step)
    }
  return floor
}

/** Crops a level to the player's floor and the walls that touch it. Throws `BrokenLevel`. */
export function analyse(rows: string[]): Board {
  const span = Math.max(0, ...rows.map(row => row.length)) + 1
  const grid = rows.map(row => row.padEnd(span, "\n")).join("")
  const place = (square: number): Place => ({
    row: Math.floor(square / span) + 1,
    column: (square % span) + 1,
  })
  const floor = findFloor(grid, span, place)

  let [left, right, top, bottom] = [span, 0, rows.length, 0]
  for (const square of floor) {
    left = Math.min(left, (square % span) - 1)
    right = Math.max(right, (square % span) + 1)
    top = Math.min(top, Math.floor(square / span) - 1)
    bottom = Math.max(bottom, Math.floor(square / span) + 1)
  }
  const [width, height] = [right - left + 1, bottom - top + 1]
  if (width > MAX_SIDE || height > MAX_SIDE)
    throw new BrokenLevel("tooBig", { width, height, most: MAX_SIDE })
  for (const { 0: piece, index } of grid.matchAll(/[$.]/g))
    if (!floor.has(index)) throw new BrokenLevel(piece === "$" ? "ballOutside" : "goalOutside", place(index))

  const cells = new Uint8Array(width * height)
  const board: Board = { width, height, cells, player: 0, balls: [] }
  for (const source of Uint32Array.from(floor).sort()) {
    const square = (Math.floor(source / span) - top) * width + (source % span) - left
    cells[square] = ".*+".includes(grid[source]) ? Cell.Goal : Cell.Floor
    if ("$*".includes(grid[source])) board.balls.push(square)
    if ("@+".includes(grid[source])) board.player = square
    for (let dy = -1; dy <= 1; dy++)
      for (let dx = -1; dx <= 1; dx++)
        if (grid[source + dy * span + dx] === "#") cells[square + dy * width + dx] = Cell.Wall
  }

  const goals = goalsOf(board)
  const count = board.balls.length
  if (count !== goals.length) {
    const cause = count === 1 ? "oneBall" : goals.length === 1 ? "oneGoal" : "unequal"
    throw new BrokenLevel(cause, { balls: count, goals: goals.length })
  }
  if (!count) throw new BrokenLevel("noBalls")
  if (count > MAX_BALLS) throw new BrokenLevel("manyBalls", { balls: count, most: MAX_BALLS })
  if (board.balls.every(ball => cells[ball] === Cell.Goal)) throw new BrokenLevel("solved")
  pushDistances(board, goals).forEach((distance, square) => {
    if (distance < 0 && cells[square] === Cell.Floor) cells[square] = Cell.Dead
  })
  return board
}

export interface Replay {
  moves: number
  pushes: number
  solved: boolean
}

/** Plays until the win or the first impossible move, and gives the moves made, pushes in capitals. */
export function play({ width, cells, player, balls }: Board, lurd: string): Replay & { lurd: string } {
  const around = steps(width)
  const hasBall = new Uint8Array(cells.length)
  for (const ball of balls) hasBall[ball] = 1
  let loose = balls.filter(ball => cells[ball] !== Cell.Goal).length
  let pushes = 0
  const made: string[] = []
  for (const letter of lurd.toLowerCase()) {
    const step = around[LURD.indexOf(letter)]
    if (!loose || !step || cells[player + step] < Cell.Floor) break
    player += step
    if (hasBall[player]) {
      const target = player + step
      if (hasBall[target] || cells[target] < Cell.Floor) break
      hasBall[player] = 0
      hasBall[target] = 1
      loose += +(cells[player] === Cell.Goal) - +(cells[target] === Cell.Goal)
      pushes++
      made.push(letter.toUpperCase())
    } else made.push(letter)
  }
  return { moves: made.length, pushes, solved: !loose, lurd: made.join("") }
}

/** The case of the letters is not trusted: the board says which moves push. */
export function replay(rows: string[], lurd: string): Replay {
  const { moves, pushes, solved } = play(analyse(rows), lurd)
  return { moves, pushes, solved }
}
