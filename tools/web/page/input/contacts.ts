// Device time stands still between browser frames, so events are spread out for the firmware to see each.
import type { Key } from "../../../virtual/board.ts"
import type { Handheld } from "../../../virtual/handheld.ts"

/** The least time that a contact stays closed, or open. */
const DWELL_MS = 40
/** The least time between presses of different keys, which keeps their order. */
const STAGGER_MS = 20

export class Contacts {
  private closed: ReadonlySet<Key> = new Set()
  private readonly changedAtMs = new Map<Key, number>()
  /** When the last press is made, which may be yet to come. */
  pressedAtMs = -Infinity

  constructor(private readonly handheld: Pick<Handheld, "nowMs" | "setKey">) {}

  /** When the firmware has had time to see every change so far. */
  get restsAtMs(): number {
    return Math.max(...this.changedAtMs.values()) + DWELL_MS
  }

  set(keys: ReadonlySet<Key>): void {
    for (const key of this.closed) if (!keys.has(key)) this.change(key, false)
    for (const key of keys) if (!this.closed.has(key)) this.change(key, true)
    this.closed = keys
  }

  private change(key: Key, closed: boolean): void {
    const { nowMs } = this.handheld
    let atMs = Math.max(nowMs, (this.changedAtMs.get(key) ?? -Infinity) + DWELL_MS)
    if (closed) atMs = this.pressedAtMs = Math.max(atMs, this.pressedAtMs + STAGGER_MS)
    this.changedAtMs.set(key, atMs)
    this.handheld.setKey(key, closed, atMs - nowMs)
  }
}
