// The sliding puzzle. The session's mode gives the size, and its score counts the moves.
import { check, fields, loading } from "../../engine/fields"
import { Direction } from "../../engine/direction"
import { random } from "../../engine/random"
import { mode, score, setScore } from "../../engine/session"

/** For each cell, the cell where its tile belongs. The gap is the last tile. */
export const tiles: Buffer = Buffer.alloc(25)
export let side = 0
export let gap = 0
let count = 0

function useMode(): void {
  side = 3 + mode
  count = side * side
}

function distance(from: number, to: number): number {
  return Math.abs((from % side) - (to % side)) + Math.abs(Math.idiv(from, side) - Math.idiv(to, side))
}

/** A move takes one tile one cell, so no solution is shorter than this. */
function spread(): number {
  let sum = 0
  for (let cell = 0; cell < count - 1; cell++) sum += distance(cell, tiles[cell])
  return sum
}

function swap(one: number, other: number): void {
  const tile = tiles[one]
  tiles[one] = tiles[other]
  tiles[other] = tile
}

/** With the gap at home, an order can be solved exactly when it is an even number of swaps from the picture. */
export function shuffle(): void {
  useMode()
  gap = count - 1
  for (let cell = 0; cell < count; cell++) tiles[cell] = cell
  while (spread() < hex`0d 1c 38`[mode]) {
    let odd = 0
    for (let cell = gap - 1; cell; cell--) {
      const other = random(cell + 1)
      swap(cell, other)
      odd ^= +(other !== cell)
    }
    if (odd) swap(0, 1)
  }
}

/** Moves the gap, if the edge lets it. */
export function moveGap(direction: Direction): boolean {
  const to = gap + ((direction & 1) * 2 - 1) * (direction >= Direction.Left ? 1 : side)
  if (to < 0 || to >= count || distance(gap, to) !== 1) return false
  swap(gap, to)
  gap = to
  setScore(score + 1)
  return true
}

export function isSolved(): boolean {
  for (let cell = count - 1; cell; cell--) if (tiles[cell] !== cell) return false
  return true
}

/** Each move is one swap and takes the gap one cell, so the two counts are even or odd together. */
function isSolvable(): boolean {
  let swaps = distance(gap, count - 1)
  let seen = 0
  for (let start = 0; start < count; start++)
    for (let cell = start; !((seen >> cell) & 1); cell = tiles[cell]) {
      seen |= 1 << cell
      swaps += +(cell !== start)
    }
  return !(swaps & 1)
}

export function syncTiles(): void {
  useMode()
  fields(tiles, count, 5, count - 1)
  if (!loading) return
  for (let tile = 0; tile < count; tile++) check(tiles.indexOf(tile, 0, count) >= 0)
  gap = tiles.indexOf(count - 1)
  check(isSolvable() && !isSolved())
}
