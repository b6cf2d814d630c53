// A name is five letters of five bits, the first in the lowest, so that it is one field of a record.
import { millis } from "@devicescript/core"
import { Align, Colour, fill, paint, text } from "../../engine/canvas"
import { CURSOR_SOUND, SELECT_SOUND } from "../../engine/engine.art"
import { axis, Key } from "../../engine/input"
import { nextKey, page } from "../../engine/menu"
import { play } from "../../engine/sound"
import { NAME_CURSOR, NAME_LETTERS, NAME_PAGE, NAME_SLOT, NEW_RECORD_TITLE } from "../shell.art"

const LETTERS = 5
const LETTER_BITS = 5
const LETTER_MASK = 31
export const NAME_BITS = LETTERS * LETTER_BITS

/** A button pressed this soon was meant for the screen before. */
const DOUBLE_TAP_MS = 600

const LEFT = 26
const TOP = 42
const SLOT_WIDTH = 22
const SLOT_HEIGHT = 46

function letterAt(name: number, place: number): number {
  return (name >> (place * LETTER_BITS)) & LETTER_MASK
}

/** The name with one letter moved through the alphabet, which goes round. */
function withLetterMoved(name: number, place: number, by: number): number {
  const shift = place * LETTER_BITS
  const letter = (letterAt(name, place) + by) & LETTER_MASK
  return (name & ~(LETTER_MASK << shift)) | (letter << shift)
}

export function nameText(name: number): string {
  let letters = ""
  for (let place = 0; place < LETTERS; place++) letters += NAME_LETTERS[letterAt(name, place)]
  return letters
}

function drawName(name: number, cursor: number): void {
  fill(LEFT, TOP, LETTERS * SLOT_WIDTH - 2, SLOT_HEIGHT, Colour.Night)
  let codes = ""
  for (let place = 0; place < LETTERS; place++) {
    const x = LEFT + place * SLOT_WIDTH
    const isSelected = place === cursor
    const code = letterAt(name, place)
    codes += place === 0 ? code : "," + code
    paint(isSelected ? NAME_CURSOR : NAME_SLOT, x, TOP)
    text(NAME_LETTERS[code], x + 9, TOP + 19, isSelected ? Colour.Night : Colour.White, Align.Centre)
  }
  console.debug(`screen: name ${cursor} ${codes}`)
}

/** Lets the player change `name` on the D-pad. */
export async function enterName(name: number): Promise<number> {
  page(NEW_RECORD_TITLE, NAME_PAGE)
  let cursor = 0
  let readyAt = millis() + DOUBLE_TAP_MS
  for (;;) {
    drawName(name, cursor)
    const key = await nextKey(~Key.B)
    if (key & Key.Pad) {
      play(CURSOR_SOUND)
      name = withLetterMoved(name, cursor, -axis(key, Key.Up))
      cursor = (cursor + LETTERS + axis(key, Key.Left)) % LETTERS
      readyAt = 0
    } else if (millis() >= readyAt) {
      play(SELECT_SOUND)
      return name
    }
  }
}
