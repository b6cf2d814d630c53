// What the firmware is showing, as its debug log tells it.
import { parseScreenLine, takesKeys, waitsForKey } from "../../virtual/screen-log.ts"

export interface NameEntry {
  cursor: number
  /** Places in the firmware's alphabet. */
  letters: number[]
  /** Whether this is the screen as it opened. */
  isUntouched: boolean
}

export class Scene {
  /** Whether a game is taking steps, or has yet to reach the screen that follows them. */
  playing = false
  /** Whether Erase all is at work, and has yet to wait for a key. */
  erasing = false
  name?: NameEntry
  /** Counts the times that the firmware has become ready for keys, in play or in a menu. */
  revision = 0
  onChange?: () => void

  read(text: string): void {
    const line = parseScreenLine(text)
    if (!line) return
    this.erasing = line.screen === "Erase"
    if (line.screen === "Name") {
      const [cursor, ...letters] = line.numbers
      this.name = { cursor, letters, isUntouched: !this.name }
    } else if (!waitsForKey(line)) this.name = undefined

    if (!takesKeys(line)) return
    this.playing = line.screen === "Play"
    this.revision++
    this.onChange?.()
  }
}
