// The pictures in flash, packed by tools/games/sliding/packer.ts, and the screen that chooses one.
import { Image } from "@devicescript/graphics"
import { Align, canvas, clear, Colour, columnOffset, paint, text, usePhotoPalette } from "../../engine/canvas"
import { COLUMN_BYTES, mark } from "../../engine/changes"
import { BACK_SOUND, CURSOR_SOUND, SELECT_SOUND } from "../../engine/engine.art"
import { field, loading } from "../../engine/fields"
import { axis, keepListening, Key } from "../../engine/input"
import { nextKey } from "../../engine/menu"
import { mode } from "../../engine/session"
import { play } from "../../engine/sound"
import { PHOTO_DIRECTORY, PHOTOS } from "../../generated/content-pictures"
import { ENTRY_BYTES, PHOTO_BITS, PHOTO_SIZE, PIXELS_AT, TAG_AT } from "../../generated/photos"
import { CHOOSER } from "./game.art"

const LINES_BETWEEN_POLLS = 30
const PHOTO_COUNT = PHOTO_DIRECTORY.length / ENTRY_BYTES

let chosen = 0

export function photoImage(): Image {
  return Image.alloc(PHOTO_SIZE, PHOTO_SIZE, PHOTO_BITS, PHOTOS[chosen], PIXELS_AT)
}

/** The tiles that look like another at this size, one bit each. */
export function lookAlikes(): number {
  return PHOTO_DIRECTORY.getAt(chosen * ENTRY_BYTES + mode * 4, "i32")
}

export function clearForPhoto(): void {
  clear()
  usePhotoPalette(PHOTOS[chosen])
}

/** The picture is as high as the canvas, so all of it is one copy of bytes. */
export function drawWholePhoto(): void {
  canvas.buffer.blitAt(columnOffset(0), PHOTOS[chosen], PIXELS_AT, PHOTO_SIZE * COLUMN_BYTES)
  mark(0, 0, PHOTO_SIZE, PHOTO_SIZE)
}

/** Darkens three pixels in four, unmarked. The palette cannot: a box in front needs the same white and gold. */
export function veilPhoto(): void {
  const { fillRect } = canvas
  for (let line = 1; line < PHOTO_SIZE; line += 2) {
    fillRect(line, 0, 1, PHOTO_SIZE, Colour.Night)
    fillRect(0, line, PHOTO_SIZE, 1, Colour.Night)
    if (line % LINES_BETWEEN_POLLS === 1) keepListening()
  }
}

function drawChooser(): void {
  clearForPhoto()
  drawWholePhoto()
  paint(CHOOSER)
  text(chosen + 1 + "/" + PHOTO_COUNT, 140, 29, Colour.White, Align.Centre)
}

/** Returns false if the player backs out. */
export async function choosePhoto(): Promise<boolean> {
  for (;;) {
    drawChooser()
    const key = await nextKey()
    if (key & ~Key.Pad) {
      const isConfirmed = (key & Key.A) !== 0
      play(isConfirmed ? SELECT_SOUND : BACK_SOUND)
      return isConfirmed
    }
    const sideways = axis(key, Key.Left)
    const change = sideways === 0 ? axis(key, Key.Up) : sideways
    chosen = (chosen + change + PHOTO_COUNT) % PHOTO_COUNT
    play(CURSOR_SOUND)
  }
}

function tagOf(index: number): number {
  return PHOTOS[index].getAt(TAG_AT, "u16")
}

/** A save whose picture has left the build goes on with the first one. */
function findPhoto(tag: number): number {
  for (let index = PHOTO_COUNT - 1; index > 0; index--) {
    if (tagOf(index) === tag) return index
  }
  return 0
}

export function syncPhoto(): void {
  const tag = field(tagOf(chosen), 16)
  if (loading) chosen = findPhoto(tag)
}
