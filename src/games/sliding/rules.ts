// The sliding puzzle. The session's mode gives the size, and its score counts the moves.
import { Direction, offsetOf } from "../../engine/direction"
import { check, fields, flag, loading, rawBytes, recordVersion } from "../../engine/fields"
import { random } from "../../engine/random"
import { mode } from "../../engine/session"
import { countMove, forgetMoves, syncHistory, uncountMove, undosLeft } from "./history"

const SMALLEST_SIDE = 3
const MOST_CELLS = 5 * 5
/** For each mode, the least `spread` that a shuffle may have: 13, 28 and 56. */
const LEAST_SPREAD = hex`0d 1c 38`

/** For each cell, the cell where its tile belongs. The gap is the last tile. */
export const tiles: Buffer = Buffer.alloc(MOST_CELLS)
export let side = 0
/** The cell where the gap is. */
export let gap = 0
export let cellCount = 0
/** Whether a hint has been shown in this game. */
export let isHinted = false

/** Starts a puzzle of the session's size, with no past. */
function reset(): void {
  isHinted = false
  forgetMoves()
  side = SMALLEST_SIDE + mode
  cellCount = side * side
}

/** The Manhattan distance between two cells. */
function distance(from: number, to: number): number {
  const across = Math.abs((from % side) - (to % side))
  const down = Math.abs(Math.idiv(from, side) - Math.idiv(to, side))
  return across + down
}

/** How far all tiles are from home. A move takes one tile one cell, so no solution is shorter than this. */
function spread(): number {
  let sum = 0
  for (let cell = 0; cell < cellCount - 1; cell++) sum += distance(cell, tiles[cell])
  return sum
}

function swap(one: number, other: number): void {
  const tile = tiles[one]
  tiles[one] = tiles[other]
  tiles[other] = tile
}

/** A Fisher-Yates shuffle. With the gap at home, an order can be solved exactly when it is an even number of swaps from the picture. */
function mixTiles(): void {
  let isOdd = false
  for (let cell = gap - 1; cell > 0; cell--) {
    const other = random(cell + 1)
    swap(cell, other)
    if (other !== cell) isOdd = !isOdd
  }
  if (isOdd) swap(0, 1)
}

export function shuffle(): void {
  reset()
  gap = cellCount - 1
  for (let cell = 0; cell < cellCount; cell++) tiles[cell] = cell
  while (spread() < LEAST_SPREAD[mode]) mixTiles()
}

export function useHints(): void {
  isHinted = true
}

function shiftGap(direction: Direction): boolean {
  const to = gap + offsetOf(direction, 1, side)
  const isNeighbour = to >= 0 && to < cellCount && distance(gap, to) === 1
  if (!isNeighbour) return false
  swap(gap, to)
  gap = to
  return true
}

/** Moves the gap, if the edge lets it. */
export function moveGap(direction: Direction): boolean {
  const moved = shiftGap(direction)
  if (moved) countMove(direction)
  return moved
}

/** Takes back the last move, and its count, if it is remembered. */
export function undo(): boolean {
  return undosLeft > 0 && shiftGap(uncountMove())
}

export function tilesAtHome(): number {
  let count = 0
  for (let cell = 0; cell < cellCount - 1; cell++) {
    if (tiles[cell] === cell) count++
  }
  return count
}

export function isSolved(): boolean {
  for (let cell = cellCount - 1; cell > 0; cell--) {
    if (tiles[cell] !== cell) return false
  }
  return true
}

/** How many swaps put every tile home: each cycle of the order takes one fewer than it has tiles. */
function swapsFromSolved(): number {
  let swaps = 0
  let seenCells = 0
  for (let start = 0; start < cellCount; start++) {
    for (let cell = start; (seenCells & (1 << cell)) === 0; cell = tiles[cell]) {
      seenCells |= 1 << cell
      if (cell !== start) swaps++
    }
  }
  return swaps
}

/** Each move is one swap and takes the gap one cell, so the two counts are even or odd together. */
function isSolvable(): boolean {
  return swapsFromSolved() % 2 === distance(gap, cellCount - 1) % 2
}

export function syncPuzzle(): void {
  if (loading) reset()
  const lastTile = cellCount - 1
  if (recordVersion === 1) {
    fields(tiles, cellCount, 5)
  } else {
    isHinted = flag(isHinted)
    rawBytes(tiles, cellCount)
    syncHistory()
  }
  if (!loading) return
  for (let tile = 0; tile <= lastTile; tile++) check(tiles.indexOf(tile, 0, cellCount) >= 0)
  gap = tiles.indexOf(lastTile)
  check(isSolvable() && !isSolved())
}
