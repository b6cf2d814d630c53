// The map that is loaded: what the rules read and change, and the camera draws.
import { ART } from "../../generated/flash"
import {
  MAP_COLUMNS_AT,
  MAP_FLAGS_AT,
  MAP_ROWS_AT,
  MAP_SHEET_AT,
  MAP_TILE_COUNT_AT,
  MAP_TILE_SIZE_AT,
} from "../../generated/formats"
import { artOffset } from "./art"

/** With more changes than this in a frame, the camera draws its whole view. */
const MOST_CHANGES = 24

/** The width of the loaded map, in tiles. */
export let mapColumns = 0
/** Its height, in tiles. */
export let mapRows = 0
/** The width of its tiles, in pixels. */
export let tileSize = 0
export let tileSheet = 0
/** Each cell's tile, by column. It may be longer than the map. */
export let cells: Buffer
/** By tile. */
export let tileFlags: Buffer
/** Where the cells lie in `ART`, as they were drawn. */
export let originalAt = 0

/** The cells that have changed since the camera looked, unless `isAllChanged`. */
export const changedCells: number[] = []
export let isAllChanged = false

/** Makes a map of the art file the one that is played, with every tile as it was drawn. */
export function loadMap(map: number): void {
  const at = artOffset(map)
  mapColumns = ART.getAt(at + MAP_COLUMNS_AT, "u16")
  mapRows = ART.getAt(at + MAP_ROWS_AT, "u16")
  tileSheet = ART.getAt(at + MAP_SHEET_AT, "u16")
  tileSize = ART[at + MAP_TILE_SIZE_AT]
  originalAt = at + MAP_FLAGS_AT + ART[at + MAP_TILE_COUNT_AT]
  tileFlags = ART.slice(at + MAP_FLAGS_AT, originalAt)
  const count = mapColumns * mapRows
  // The heap is never compacted, so a large block is kept once it is had.
  if (!cells || cells.length < count) cells = Buffer.alloc(count)
  cells.blitAt(0, ART, originalAt, count)
  isAllChanged = true
}

export function needMap(): void {
  if (!cells) throw new Error("no map is loaded: call loadMap in start, and in sync when loading")
}

export function setCell(cell: number, tile: number): void {
  if (tileFlags[tile] === undefined) throw new RangeError(`the map's sheet has no tile ${tile}`)
  if (cells[cell] === tile) return
  cells[cell] = tile
  if (changedCells.length < MOST_CHANGES) changedCells.push(cell)
  else isAllChanged = true
}

export function forgetChanges(): void {
  changedCells.insert(0, -changedCells.length)
  isAllChanged = false
}
