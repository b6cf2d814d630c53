// The falling pieces in all their turns: as cell offsets for the rules, and as pictures for the view.
import { HOLE, packColumns, u16, type Bitmap } from "../../compile/art/bitmap.ts"
import type { ArtBlob } from "../../compile/art/blob.ts"
import { overlap } from "../../compile/art/overlap.ts"
import { enumSource } from "../../compile/enum.ts"
import { constantsModule } from "../../compile/module.ts"
import { masks } from "../../compile/art/picture.ts"
import { CANVAS_HEIGHT } from "../../formats.ts"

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
const FIRST_PIECE_COLOUR = 5
const CLASSIC_FALLING = 7
const DOT = 13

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

const isGloss = (x: number, y: number): boolean => y === 1 && (x === 1 || x === 2)
const isOutline = (x: number, y: number): boolean => x % 4 === 0 || y % 4 === 0

/** A byte each, but for the last, which is the 16-bit offsets of the body, the gloss and the outline. */
const SPRITE_FIELDS = ["X", "Y", "Width", "Height", "Masks"]
const SPRITE_BYTES = SPRITE_FIELDS.length - 1 + 3 * 2

/** A sprite's body, gloss and outline all have the same bounds. */
function spriteOf(cells: Cell[], size: number): { bounds: number[]; packed: Uint8Array[] } {
  const [{ x, y, width, height }] = masks(draw(cells, size, () => WHITE))
  const packed = [() => true, isGloss, isOutline].map(covers => {
    const bitmap = draw(cells, size, (px, py) => (covers(px, py) ? WHITE : HOLE))
    return packColumns(width, height, 1, (px, py) => (bitmap[y + py][x + px] === HOLE ? 0 : 1))
  })
  return { bounds: [x, y, width, height], packed }
}

export function generatePieces(blob: ArtBlob): string {
  const turned = SPAWN_SHAPES.flatMap(shape =>
    Array.from({ length: TURNS }, (_, turns) => cellsOf(shape, turns)),
  )
  const add = (bitmap: Bitmap, left = 0, top = 0): number => blob.addPicture(masks(bitmap, left, top))
  /** The dots at the corners of the well's first column of cells. */
  const dots = (size: number): number =>
    add(
      Array.from({ length: CANVAS_HEIGHT }, (_, y) => [y % size === size - 1 ? DOT : HOLE]),
      size - 1,
    )
  const glossy =
    (colour: number): Style =>
    (x, y) =>
      isGloss(x, y) ? WHITE : colour
  /** Centred in the preview's box. */
  const previews = (colour: (piece: number) => number): number =>
    SPAWN_SHAPES.map((shape, piece) => {
      const left = (PREVIEW_WIDTH - shape.indexOf("/") * CELL_PIXELS) / 2
      const top = PIECE_NAMES[piece] === "I" ? -CELL_PIXELS / 2 : 0
      return add(draw(cellsOf(shape, 0), CELL_PIXELS, glossy(colour(piece))), left, top)
    })[0]

  const ids = {
    FIRST_PREVIEW: previews(piece => FIRST_PIECE_COLOUR + piece),
    DOTS: dots(CELL_PIXELS),
    CLASSIC_DOTS: dots(CLASSIC_CELL_PIXELS),
    FIRST_CLASSIC_PREVIEW: previews(() => CLASSIC_FALLING),
  }
  const offsets = Uint8Array.from(turned.flat().map(([x, y]) => y * STRIDE + x))
  const sizes = { TURNS, BLOCKS, STRIDE, CELL_PIXELS, CLASSIC_CELL_PIXELS, PREVIEW_WIDTH, PREVIEW_HEIGHT }
  const drawn = [CELL_PIXELS, CLASSIC_CELL_PIXELS].flatMap(size => turned.map(cells => spriteOf(cells, size)))
  const { bytes, offsetOf } = overlap(drawn.flatMap(({ packed }) => packed))
  const records = drawn.flatMap(({ bounds, packed }) => [...bounds, ...packed.map(offsetOf).flatMap(u16)])
  const sprites = {
    SPRITE_BYTES,
    FIRST_CLASSIC_SPRITE: turned.length,
    SPRITES: Uint8Array.from(records),
    SPRITE_MASKS: bytes,
  }
  return (
    enumSource("Piece", [...PIECE_NAMES, "None"]) +
    enumSource("SpriteField", SPRITE_FIELDS) +
    constantsModule({ ...ids, ...sizes, ...sprites, SHAPES: offsets })
  )
}
