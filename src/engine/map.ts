// A tile map, for rules: it knows nothing of the screen. Boxes are in pixels, from the map's top left corner.
import { ART } from "../generated/flash"
import { SOLID } from "../generated/formats"
import {
  cells,
  loadMap,
  mapColumns,
  mapRows,
  needMap,
  originalAt,
  setCell,
  tileFlags,
  tileSize,
} from "./core/cells"
import { flag } from "./fields"
import { Box } from "./overlap"

export { loadMap, mapColumns, mapRows, tileSize }

/** The flag `solid`. Each other flag of a legend is a constant of its art file. */
export { SOLID }

/** The sides of a box that `moveBox` found stopped, as bits. */
export enum Side {
  None = 0,
  Top = 1,
  Bottom = 2,
  Left = 4,
  Right = 8,
}

const { floor, ceil } = Math

/** The cell that holds a point in tiles, or -1 outside the map. */
function cellAt(column: number, row: number): number {
  const isInside = column >= 0 && column < mapColumns && row >= 0 && row < mapRows
  return isInside ? (column | 0) * mapRows + (row | 0) : -1
}

/** The tile in a column and a row of the map. Outside it, that is 0. */
export function tileAt(column: number, row: number): number {
  const cell = cellAt(column, row)
  return cell < 0 ? 0 : cells[cell]
}

/** Changes a tile of the map, and the camera shows it. Outside the map nothing happens. */
export function setTile(column: number, row: number, tile: number): void {
  const cell = cellAt(column, row)
  if (cell >= 0) setCell(cell, tile)
}

/** The flags of a block of cells, whose right and bottom are outside it. */
function flagsIn(left: number, top: number, right: number, bottom: number): number {
  if (top < 0) top = 0
  if (bottom > mapRows) bottom = mapRows
  let flags = 0
  for (let column = left; column < right; column++) {
    if (column < 0 || column >= mapColumns) {
      flags |= SOLID
      continue
    }
    const first = column * mapRows
    for (let row = top; row < bottom; row++) flags |= tileFlags[cells[first + row]]
  }
  return flags
}

/** The flags of all the tiles that a box overlaps, together. */
export function flagsUnder(box: Box): number {
  const { x, y, width, height } = box
  return flagsIn(
    floor(x / tileSize),
    floor(y / tileSize),
    ceil((x + width) / tileSize),
    ceil((y + height) / tileSize),
  )
}

/** Puts `tile` in place of each one under a box that has any of `flags`. Gives how many there were. */
export function replaceTiles(box: Box, flags: number, tile: number): number {
  const { x, y, width, height } = box
  let count = 0
  for (let column = floor(x / tileSize); column * tileSize < x + width; column++) {
    for (let row = floor(y / tileSize); row * tileSize < y + height; row++) {
      const cell = cellAt(column, row)
      if (cell < 0 || (tileFlags[cells[cell]] & flags) === 0) continue
      setCell(cell, tile)
      count++
    }
  }
  return count
}

function isWall(column: number, y: number, height: number): boolean {
  return (flagsIn(column, floor(y / tileSize), column + 1, ceil((y + height) / tileSize)) & SOLID) !== 0
}

function isFloor(row: number, x: number, width: number): boolean {
  return (flagsIn(floor(x / tileSize), row, ceil((x + width) / tileSize), row + 1) & SOLID) !== 0
}

function moveAcross(box: Box, dx: number): Side {
  const { x, y, width, height } = box
  const to = x + dx
  if (dx > 0) {
    for (let column = ceil((x + width) / tileSize); column * tileSize < to + width; column++) {
      if (!isWall(column, y, height)) continue
      box.x = column * tileSize - width
      return Side.Right
    }
  } else {
    for (let column = floor(x / tileSize); column * tileSize > to; column--) {
      if (!isWall(column - 1, y, height)) continue
      box.x = column * tileSize
      return Side.Left
    }
  }
  box.x = to
  return Side.None
}

function moveDown(box: Box, dy: number): Side {
  const { x, y, width, height } = box
  const to = y + dy
  if (dy > 0) {
    for (let row = ceil((y + height) / tileSize); row * tileSize < to + height; row++) {
      if (!isFloor(row, x, width)) continue
      box.y = row * tileSize - height
      return Side.Bottom
    }
  } else {
    for (let row = floor(y / tileSize); row * tileSize > to; row--) {
      if (!isFloor(row - 1, x, width)) continue
      box.y = row * tileSize
      return Side.Top
    }
  }
  box.y = to
  return Side.None
}

/**
 * Moves a box across and then down, each as far as solid tiles let it, at any speed. Gives the `Side` bits that were
 * stopped. The map has walls at its left and right, and is open above and below. The box's size must be whole.
 */
export function moveBox(box: Box, dx: number, dy: number): number {
  if (tileSize === 0) needMap()
  const across = dx === 0 ? Side.None : moveAcross(box, dx)
  return dy === 0 ? across : across | moveDown(box, dy)
}

/** The cells that were drawn as `tile`. */
function cellsOf(tile: number): number[] {
  needMap()
  const found: number[] = []
  const end = originalAt + mapColumns * mapRows
  for (let at = ART.indexOf(tile, originalAt, end); at >= 0; at = ART.indexOf(tile, at + 1, end))
    found.push(at - originalAt)
  return found
}

/** A new box for each cell that was drawn as `tile`, from left to right: where the enemies start, say. */
export function placesOf(tile: number): Box[] {
  return cellsOf(tile).map(cell => ({
    x: Math.idiv(cell, mapRows) * tileSize,
    y: (cell % mapRows) * tileSize,
    width: tileSize,
    height: tileSize,
  }))
}

/**
 * Saves or loads which of the cells that were drawn as `from` have become `to`, at a bit each. When loading, call
 * `loadMap` first.
 */
export function syncTiles(from: number, to: number): void {
  for (const cell of cellsOf(from)) {
    if (flag(cells[cell] === to)) setCell(cell, to)
  }
}
