// The pictures in flash, packed by tools/games/sliding/photos.ts, and the screen that chooses one.
import { Image } from "@devicescript/graphics"
import { Align, canvas, clear, Colour, columnOffset, paint, text } from "../../engine/canvas"
import { COLUMN_BYTES, HEIGHT, mark, palette } from "../../engine/changes"
import { field, loading } from "../../engine/fields"
import { axis, Key } from "../../engine/input"
import { nextKey } from "../../engine/menu"
import { play } from "../../engine/sound"
import { BACK_SOUND, CURSOR_SOUND, SELECT_SOUND } from "../../engine/engine.art"
import { PHOTOS } from "../../generated/photos"
import { CHOOSER } from "./game.art"

export const PHOTO_SIZE = HEIGHT
const TAG_AT = 48
const PIXELS_AT = 50

let chosen = 0

export function photoImage(): Image {
  return Image.alloc(PHOTO_SIZE, PHOTO_SIZE, 4, PHOTOS[chosen], PIXELS_AT)
}

export function clearForPhoto(): void {
  clear()
  palette.blitAt(0, PHOTOS[chosen], 0, TAG_AT)
}

/** The picture is as high as the frame, so all of it is one copy of bytes. */
export function drawWholePhoto(): void {
  canvas.buffer.blitAt(columnOffset(0), PHOTOS[chosen], PIXELS_AT, PHOTO_SIZE * COLUMN_BYTES)
  mark(0, 0, PHOTO_SIZE, PHOTO_SIZE)
}

export async function choosePhoto(): Promise<boolean> {
  for (;;) {
    clearForPhoto()
    drawWholePhoto()
    paint(CHOOSER)
    text(chosen + 1 + "/" + PHOTOS.length, 140, 29, Colour.White, Align.Centre)
    const key = await nextKey()
    if (key & ~Key.Pad) {
      play(key & Key.A ? SELECT_SOUND : BACK_SOUND)
      return !!(key & Key.A)
    }
    chosen = (chosen + PHOTOS.length + (axis(key, Key.Left) || axis(key, Key.Up))) % PHOTOS.length
    play(CURSOR_SOUND)
  }
}

/** A save whose picture has left the build goes on with the first one. */
export function syncPhoto(): void {
  const tag = field(PHOTOS[chosen].getAt(TAG_AT, "u16"), 16)
  if (loading)
    for (chosen = PHOTOS.length - 1; chosen && PHOTOS[chosen].getAt(TAG_AT, "u16") !== tag;) chosen--
}
