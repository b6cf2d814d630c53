import type { Key } from "../../../virtual/board.ts"

/** The keys that are down. A key stays down until the last finger, key or gamepad on it lets go. */
export class HeldKeys {
  private readonly bySource = new Map<string, Key[]>()
  private all = new Set<Key>()

  constructor(
    readonly available: readonly Key[],
    private readonly onChange: (keys: ReadonlySet<Key>) => void,
  ) {}

  /** Says all that `source` holds now. */
  set(source: string, ...keys: (Key | undefined)[]): void {
    const held = this.available.filter(key => keys.includes(key))
    if (held.length) this.bySource.set(source, held)
    else this.bySource.delete(source)
    this.update()
  }

  /** Lets go for every source whose name starts with `prefix`. */
  release(prefix = ""): void {
    for (const source of this.bySource.keys()) if (source.startsWith(prefix)) this.bySource.delete(source)
    this.update()
  }

  private update(): void {
    const all = new Set([...this.bySource.values()].flat())
    if (all.size === this.all.size && [...all].every(key => this.all.has(key))) return
    this.onChange((this.all = all))
  }
}
