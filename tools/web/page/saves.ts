// The firmware's records in localStorage. The program is left out, so they outlive a rebuild.
import type { Records } from "../../saves/check.ts"
import { fromBase64, toBase64 } from "./base64.ts"
import { notify } from "./messages.ts"
import { recall, remember } from "./storage.ts"
import type { TabLock } from "./tab-lock.ts"
import { t } from "../../terminal/words.ts"

export class Saves {
  private readonly key: string
  private warned = false

  constructor(
    boardId: string,
    private readonly lock: TabLock,
  ) {
    this.key = `saves:${boardId}`
  }

  /** What is kept, as it stands: a JSON list of keys, each with its record in base64. */
  text(): string {
    return recall(this.key) ?? "[]"
  }

  /** Throws if what is kept cannot be read. */
  load(): Records {
    const pairs: [string, string][] = JSON.parse(this.text())
    return new Map(pairs.map(([name, value]) => [name, fromBase64(value)]))
  }

  keep(records: Records): void {
    if (!this.lock.isHeld) return
    const text = JSON.stringify([...records].map(([name, value]) => [name, toBase64(value)]))
    if (remember(this.key, text) || this.warned) return
    notify(t("This browser will not store saves. Download them before you leave the page."))
    this.warned = true
  }
}
