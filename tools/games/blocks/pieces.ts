// The falling pieces in all their turns: as cell offsets for the rules, and as pictures for the view.
import { HOLE, type Bitmap } from "../../compile/art/bitmap.ts"
import type { ArtBlob } from "../../compile/art/blob.ts"
import { enumSource } from "../../compile/enum.ts"
import { constantsModule } from "../../compile/module.ts"
import { masks } from "../../compile/art/picture.ts"

/** Saves hold a piece by its place in this list. */
const PIECE_NAMES = ["I", "O", "T", "S", "Z", "J", "L"]
/** Each of them as it spawns, in the box that it turns in. */
const SPAWN_SHAPES = [
  "..../####/..../....",
  "##/##",
  ".#./###/...",
  ".##/##./...",
  "##./.##/...",
  "#../###/...",
  "..#/###/...",
]
const TURNS = 4
/** The blocks of a piece. */
const BLOCKS = 4
/** From one row of the well to the next. The firmware's tables of kicks and corners count on it, as hex digits. */
const STRIDE = 16
const CELL_PIXELS = 6
const CLASSIC_CELL_PIXELS = 8
const PREVIEW_WIDTH = 4 * CELL_PIXELS
const PREVIEW_HEIGHT = 2 * CELL_PIXELS

// Places in the palette of src/games/blocks/game.art.
const WHITE = 1
const GREY = 2
const FIRST_PIECE_COLOUR = 5
const CLASSIC_FALLING = 14

type Cell = [x: number, y: number]

function cellsOf(shape: string, turns: number): Cell[] {
  const rows = shape.split("/")
  let cells = rows.flatMap((row, y) => [...row].flatMap((mark, x): Cell[] => (mark === "#" ? [[x, y]] : [])))
  for (let i = 0; i < turns; i++) cells = cells.map(([x, y]) => [rows.length - 1 - y, x])
  return cells.sort(([ax, ay], [bx, by]) => ay - by || ax - bx)
}

/** The colour of a pixel within a block, which leaves the cell's last row and column free. */
type Style = (x: number, y: number) => number

function draw(cells: Cell[], size: number, style: Style): Bitmap {
  return Array.from({ length: 4 * size }, (_, y) =>
    Array.from({ length: 4 * size }, (_, x) => {
      const inside = cells.some(cell => cell[0] === Math.floor(x / size) && cell[1] === Math.floor(y / size))
      return inside && x % size < size - 1 && y % size < size - 1 ? style(x % size, y % size) : HOLE
    }),
  )
}

export function generatePieces(blob: ArtBlob): string {
  const turned = SPAWN_SHAPES.flatMap(shape =>
    Array.from({ length: TURNS }, (_, turns) => cellsOf(shape, turns)),
  )
  const add = (bitmap: Bitmap, left = 0, top = 0): number => blob.addPicture(masks(bitmap, left, top))
  /** Adds a picture of each piece in each turn, and gives the id of the first. */
  const addAll = (size: number, style: (piece: number) => Style): number =>
    turned.map((cells, i) => add(draw(cells, size, style(Math.floor(i / TURNS)))))[0]
  const glossy =
    (colour: number): Style =>
    (x, y) =>
      y === 1 && (x === 1 || x === 2) ? WHITE : colour
  /** Centred in the preview's box. */
  const previews = (colour: (piece: number) => number): number =>
    SPAWN_SHAPES.map((shape, piece) => {
      const left = (PREVIEW_WIDTH - shape.indexOf("/") * CELL_PIXELS) / 2
      const top = PIECE_NAMES[piece] === "I" ? -CELL_PIXELS / 2 : 0
      return add(draw(cellsOf(shape, 0), CELL_PIXELS, glossy(colour(piece))), left, top)
    })[0]

  const ids = {
    FIRST_PIECE: addAll(CELL_PIXELS, piece => glossy(FIRST_PIECE_COLOUR + piece)),
    FIRST_OUTLINE: addAll(CELL_PIXELS, () => (x, y) => (x % 4 && y % 4 ? HOLE : GREY)),
    FIRST_SHADOW: addAll(CELL_PIXELS, () => () => GREY),
    FIRST_PREVIEW: previews(piece => FIRST_PIECE_COLOUR + piece),
    FIRST_CLASSIC_PIECE: addAll(CLASSIC_CELL_PIXELS, () => glossy(CLASSIC_FALLING)),
    FIRST_CLASSIC_SHADOW: addAll(CLASSIC_CELL_PIXELS, () => () => GREY),
    FIRST_CLASSIC_PREVIEW: previews(() => CLASSIC_FALLING),
  }
  const offsets = Uint8Array.from(turned.flat().map(([x, y]) => y * STRIDE + x))
  const sizes = { TURNS, BLOCKS, STRIDE, CELL_PIXELS, CLASSIC_CELL_PIXELS, PREVIEW_WIDTH, PREVIEW_HEIGHT }
  return (
    enumSource("Piece", [...PIECE_NAMES, "None"]) + constantsModule({ ...ids, ...sizes, SHAPES: offsets })
  )
}
