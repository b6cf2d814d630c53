// The firmware's records in localStorage. The program is left out, so they outlive a rebuild.
import { fromBase64, toBase64 } from "./base64.ts"
import { notify } from "./messages.ts"

export type Records = Map<string, Uint8Array>

export class Saves {
  private readonly key: string
  private warned = false

  constructor(boardId: string) {
    this.key = `pocket-arcade:saves:${boardId}`
  }

  /** Throws if what is kept is damaged. */
  load(): Records {
    const pairs: [string, string][] = JSON.parse(this.read() ?? "[]")
    return new Map(pairs.map(([name, value]) => [name, fromBase64(value)]))
  }

  keep(records: Records): void {
    try {
      localStorage.setItem(
        this.key,
        JSON.stringify([...records].map(([name, value]) => [name, toBase64(value)])),
      )
    } catch {
      if (!this.warned) notify("This browser will not store saves. Download them before you leave the page.")
      this.warned = true
    }
  }

  private read(): string | null {
    try {
      return localStorage.getItem(this.key)
    } catch {
      return null
    }
  }
}
