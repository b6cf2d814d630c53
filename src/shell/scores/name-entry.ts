// Spelling a name on the D-pad.
import { millis } from "@devicescript/core"
import { Align, Colour, fill, paint, text } from "../../engine/canvas"
import { logScreen, Screen } from "../../engine/core/log"
import { BLANK_NAME, LETTER_BITS, LETTER_COUNT, letterAt, NAME_LENGTH } from "../../engine/core/name"
import { BACK_SOUND, CURSOR_SOUND, SELECT_SOUND } from "../../engine/engine.art"
import { axis, Key } from "../../engine/input"
import { nextKey, page } from "../../engine/menu"
import { play } from "../../engine/sound"
import { NAME_CURSOR, NAME_LETTERS, NAME_NEEDED, NAME_PAGE, NAME_SLOT, NEW_RECORD_TITLE } from "../shell.art"

/** A button pressed this soon was meant for the screen before. */
const DOUBLE_TAP_MS = 600

const LEFT = 26
const TOP = 42
const SLOT_WIDTH = 22
const SLOT_HEIGHT = 46

/** The name with one letter moved through the alphabet, which goes round. */
function withLetterMoved(name: number, place: number, by: number): number {
  const letter = letterAt(name, place)
  const moved = (letter + by + LETTER_COUNT) % LETTER_COUNT
  return name + ((moved - letter) << (place * LETTER_BITS))
}

export function nameText(name: number): string {
  let letters = ""
  for (let place = 0; place < NAME_LENGTH; place++) letters += NAME_LETTERS[letterAt(name, place)]
  return letters
}

function drawName(name: number, cursor: number): void {
  fill(LEFT, TOP, NAME_LENGTH * SLOT_WIDTH - 2, SLOT_HEIGHT, Colour.Night)
  let numbers = "" + cursor
  for (let place = 0; place < NAME_LENGTH; place++) {
    const x = LEFT + place * SLOT_WIDTH
    const isSelected = place === cursor
    const code = letterAt(name, place)
    numbers += " " + code
    paint(isSelected ? NAME_CURSOR : NAME_SLOT, x, TOP)
    text(NAME_LETTERS[code], x + 9, TOP + 19, isSelected ? Colour.Night : Colour.White, Align.Centre)
  }
  logScreen(Screen.Name, numbers)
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
      cursor = (cursor + NAME_LENGTH + axis(key, Key.Left)) % NAME_LENGTH
      readyAt = 0
    } else if (name === BLANK_NAME) {
      play(BACK_SOUND)
      paint(NAME_NEEDED)
    } else if (millis() >= readyAt) {
      play(SELECT_SOUND)
      return name
    }
  }
}
