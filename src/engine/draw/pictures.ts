// Pictures from art files. Each is a run of rows in the SHAPE tables: its bounds, its shapes, and an empty row.
import { Image } from "@devicescript/graphics"
import { keepListening } from "../../device/contacts"
import {
  ART,
  ART_MASKS,
  IS_ART_COMPACT,
  SHAPE_COLOUR,
  SHAPE_HEIGHT,
  SHAPE_MASK,
  SHAPE_WIDTH,
  SHAPE_X,
  SHAPE_Y,
} from "../../generated/flash"
import { mark } from "../changes"
import { drawCompact } from "./compact"
import { drawMask, rect } from "./pen"

const OWN_COLOURS = -1
/** In place of a mask's offset, for a shape that is a rectangle. */
const NO_MASK = 0

// A screen takes longer to draw than a tap lasts, so the work is counted, in columns drawn, with stops to poll.
const SHAPE_WORK = 16
const TILE_WORK = 48
const WORK_BETWEEN_POLLS = 200
let work = 0

const newImage = Image.alloc

function listen(): void {
  work = 0
  keepListening()
}

/** `paint`, unmarked. */
export function stamp(picture: number, x: number, y: number, ink?: number): void {
  if (IS_ART_COMPACT) drawCompact(picture, x, y, ink, false)
  else {
    const hasInk = ink >= 0
    let row = ART.getAt(picture * 2, "u16") + 1
    for (let width = SHAPE_WIDTH[row]; width > 0; width = SHAPE_WIDTH[row]) {
      const colour = hasInk ? ink : SHAPE_COLOUR[row]
      const maskAt = SHAPE_MASK.getAt(row * 2, "u16")
      if (maskAt === NO_MASK) rect(x + SHAPE_X[row], y + SHAPE_Y[row], width, SHAPE_HEIGHT[row], colour)
      else
        drawMask(
          newImage(width, SHAPE_HEIGHT[row], 1, ART_MASKS, maskAt),
          x + SHAPE_X[row],
          y + SHAPE_Y[row],
          colour,
        )
      row++
      work += SHAPE_WORK + width
      if (work > WORK_BETWEEN_POLLS) listen()
    }
  }
}

/** A quicker `stamp`, for a picture that is one rectangle and then one mask. */
export function stampTile(picture: number, x: number, y: number): void {
  if (IS_ART_COMPACT) drawCompact(picture, x, y, OWN_COLOURS, false)
  else {
    const back = ART.getAt(picture * 2, "u16") + 1
    rect(x + SHAPE_X[back], y + SHAPE_Y[back], SHAPE_WIDTH[back], SHAPE_HEIGHT[back], SHAPE_COLOUR[back])
    const face = back + 1
    const mask = newImage(
      SHAPE_WIDTH[face],
      SHAPE_HEIGHT[face],
      1,
      ART_MASKS,
      SHAPE_MASK.getAt(face * 2, "u16"),
    )
    drawMask(mask, x + SHAPE_X[face], y + SHAPE_Y[face], SHAPE_COLOUR[face])
    work += TILE_WORK
    if (work > WORK_BETWEEN_POLLS) listen()
  }
}

/** Draws a picture from an art file, all in `ink` if that is given. Its cost grows with its shapes. */
export function paint(picture: number, x = 0, y = 0, ink = OWN_COLOURS): void {
  if (IS_ART_COMPACT) drawCompact(picture, x, y, ink, true)
  else {
    const bounds = ART.getAt(picture * 2, "u16")
    mark(x + SHAPE_X[bounds], y + SHAPE_Y[bounds], SHAPE_WIDTH[bounds], SHAPE_HEIGHT[bounds])
    stamp(picture, x, y, ink)
  }
}
