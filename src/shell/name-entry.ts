// A name is five letters of five bits, the first in the lowest, so that it is one field of a record.
import { Align, Colour, fill, paint, text } from "../engine/canvas"
import { axis, Key } from "../engine/input"
import { nextKey, page } from "../engine/menu"
import { play } from "../engine/sound"
import { CURSOR_SOUND, SELECT_SOUND } from "../engine/engine.art"
import { NAME_CURSOR, NAME_LETTERS, NAME_PAGE, NAME_SLOT, NEW_RECORD_TITLE } from "./shell.art"

const LETTERS = 5

export function nameText(name: number): string {
  let letters = ""
  for (let i = 0; i < LETTERS; i++) letters += NAME_LETTERS[(name >> (i * 5)) & 31]
  return letters
}

/** Lets the player change `name` on the D-pad. */
export async function enterName(name: number): Promise<number> {
  page(NEW_RECORD_TITLE, NAME_PAGE)
  let place = 0
  for (;;) {
    fill(26, 42, 108, 46, Colour.Night)
    const letters = nameText(name)
    for (let i = 0; i < LETTERS; i++) {
      paint(i === place ? NAME_CURSOR : NAME_SLOT, 26 + i * 22, 42)
      text(letters[i], 35 + i * 22, 61, +(i !== place) * Colour.White, Align.Centre)
    }
    const key = await nextKey(~Key.B)
    play(key & Key.Pad ? CURSOR_SOUND : SELECT_SOUND)
    if (!(key & Key.Pad)) return name
    const shift = place * 5
    name = (name & ~(31 << shift)) | ((((name >> shift) - axis(key, Key.Up)) & 31) << shift)
    place = (place + LETTERS + axis(key, Key.Left)) % LETTERS
  }
}
