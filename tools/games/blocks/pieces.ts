// The falling pieces in all their turns: as cell offsets for the rules, and as pictures for the view.
import { HOLE, type Bitmap } from "../../compile/art/bitmap.ts"
import type { ArtBlob } from "../../compile/art/blob.ts"
import { constantsModule } from "../../compile/module.ts"
import { masks } from "../../compile/art/picture.ts"

/** In the order of `Piece` in src/games/blocks/well.ts, as each spawns in the box that it turns in. */
const SPAWN_SHAPES = [
  "..../####/..../....",
  "##/##",
  ".#./###/...",
  ".##/##./...",
  "##./.##/...",
  "#../###/...",
  "..#/###/...",
]
const ROW_STRIDE = 16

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
  const turned = SPAWN_SHAPES.flatMap(shape => [0, 1, 2, 3].map(turns => cellsOf(shape, turns)))
  const add = (bitmap: Bitmap, left = 0, top = 0): number => blob.addPicture(masks(bitmap, left, top))
  /** Adds a picture of each piece in each turn, and gives the id of the first. */
  const addAll = (size: number, style: (piece: number) => Style): number =>
    turned.map((cells, i) => add(draw(cells, size, style(i >> 2))))[0]
  const glossy =
    (colour: number): Style =>
    (x, y) =>
      y === 1 && (x === 1 || x === 2) ? WHITE : colour
  /** Centred in a box of 24x12. */
  const previews = (colour: (piece: number) => number): number =>
    SPAWN_SHAPES.map((shape, piece) =>
      add(draw(cellsOf(shape, 0), 6, glossy(colour(piece))), 12 - 3 * shape.indexOf("/"), piece ? 0 : -3),
    )[0]

  const ids = {
    PIECES: addAll(6, piece => glossy(FIRST_PIECE_COLOUR + piece)),
    OUTLINES: addAll(6, () => (x, y) => (x % 4 && y % 4 ? HOLE : GREY)),
    SHADOWS: addAll(6, () => () => GREY),
    PREVIEWS: previews(piece => FIRST_PIECE_COLOUR + piece),
    CLASSIC_PIECES: addAll(8, () => glossy(CLASSIC_FALLING)),
    CLASSIC_SHADOWS: addAll(8, () => () => GREY),
    CLASSIC_PREVIEWS: previews(() => CLASSIC_FALLING),
  }
  const offsets = Uint8Array.from(turned.flat().map(([x, y]) => y * ROW_STRIDE + x))
  return constantsModule({ ...ids, SHAPES: offsets })
}
