// Typing in name entry, turned into the presses of the D-pad that spell the same.
import type { Key } from "../../virtual/board.ts"
import type { Operator } from "./operator.ts"

/** The firmware's alphabet. A test holds it equal to the one in src/shell/shell.art. */
export const NAME_LETTERS = " ABCDEFGHIJKLMNOPQRSTUVWXYZ.-!★♥0123456789"
const BLANK = 0
const PLACES = 5
const LAST = PLACES - 1

export class Typist {
  /** What the last keystroke left, to tell whether the D-pad has been used since. */
  private left?: { revision: number; isFull: boolean }

  constructor(private readonly operator: Operator) {}

  /** Whether the last thing done to the name was done by typing. */
  get isTyping(): boolean {
    return this.left?.revision === this.operator.scene.revision
  }

  /** A letter loses its accent. One that the alphabet lacks does nothing, and nor does a sixth. */
  type(character: string): void {
    const letter = NAME_LETTERS.indexOf(character.normalize("NFD")[0].toUpperCase()[0])
    if (letter < 0 || (this.isTyping && this.left!.isFull)) return
    this.edit((letters, cursor) => {
      letters[cursor] = letter
      return cursor + 1
    })
  }

  erase(): void {
    const isFull = this.isTyping && this.left!.isFull
    this.edit((letters, cursor) => {
      const place = isFull ? LAST : Math.max(0, cursor - 1)
      letters[place] = BLANK
      return place
    })
  }

  /** `change` alters the letters, and gives the place where typing goes on. */
  private edit(change: (letters: number[], cursor: number) => number): void {
    const { operator } = this
    // The player's last press may have confirmed the name.
    operator.settle()
    if (!operator.scene.name) return
    const { cursor, letters } = operator.scene.name
    // The last player's name is replaced whole, like text that is selected.
    const wanted = operator.scene.name.isUntouched ? letters.map(() => BLANK) : [...letters]
    const next = change(wanted, cursor)
    for (const [place, letter] of wanted.entries()) {
      if (letter === letters[place]) continue
      this.moveTo(place)
      this.turn(letter - letters[place], NAME_LETTERS.length, "up", "down")
    }
    this.moveTo(Math.min(next, LAST))
    this.left = { revision: operator.scene.revision, isFull: next > LAST }
  }

  private moveTo(place: number): void {
    const { name } = this.operator.scene
    if (name) this.turn(place - name.cursor, PLACES, "right", "left")
  }

  /** Goes the shorter way round a ring of `size`. It stops if a slowed chip leaves name entry only now. */
  private turn(by: number, size: number, forward: Key, back: Key): void {
    const ahead = (by + size) % size
    const [key, presses] = ahead <= size / 2 ? [forward, ahead] : [back, size - ahead]
    for (let i = 0; i < presses && this.operator.scene.name; i++) this.operator.tap(key)
  }
}
