// What the firmware is showing, as its debug log tells it.

export interface NameEntry {
  cursor: number
  /** Places in the firmware's alphabet. */
  letters: number[]
  /** Whether this is the screen as it opened. */
  isUntouched: boolean
}

const SCREEN_LINE = /\bscreen: (play|menu|name)(?: (\d) ([\d,]+))?\s*$/

export class Scene {
  /** Whether a game is taking steps, or has yet to reach the screen that follows them. */
  playing = false
  name?: NameEntry
  /** Counts the lines that were understood. */
  revision = 0
  onChange?: () => void
  /** Name entry waits for a key like any menu, so a `menu` line follows each of its own. */
  private justNamed = false

  read(line: string): void {
    const [, screen, cursor, letters] = SCREEN_LINE.exec(line) ?? []
    if (!screen) return
    this.playing = screen === "play"
    if (screen === "name")
      this.name = { cursor: Number(cursor), letters: letters.split(",").map(Number), isUntouched: !this.name }
    else if (this.playing || !this.justNamed) this.name = undefined
    this.justNamed = screen === "name"
    this.revision++
    this.onChange?.()
  }
}
