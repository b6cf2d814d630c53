// Seeded, careless hands on a handheld's buttons.
import { hasKey, KEYS, type Key } from "../../virtual/board.ts"
import type { Handheld } from "../../virtual/handheld.ts"

const BOUNCE_MS = 10
const D_PAD: Key[] = ["up", "down", "left", "right"]

export class Fingers {
  presses = 0
  private readonly keys: Key[]
  /** Keys that stay down until the given time, whatever else is pressed. */
  private readonly stuckUntil = new Map<Key, number>()

  constructor(
    private readonly handheld: Handheld,
    private readonly random: () => number,
  ) {
    this.keys = KEYS.filter(key => hasKey(handheld.wiring, key))
  }

  private between(least: number, most: number): number {
    return least + this.random() * (most - least)
  }

  private anyOf(keys: Key[]): Key {
    return keys[Math.floor(this.random() * keys.length)]
  }

  private edge(key: Key, closed: boolean, afterMs: number, bounces: boolean): void {
    if (bounces)
      for (let ms = 0; ms < BOUNCE_MS; ms += this.between(0.2, 3))
        this.handheld.setKey(key, this.random() < 0.5, afterMs + ms)
    this.handheld.setKey(key, closed, afterMs + (bounces ? BOUNCE_MS : 0))
  }

  private press(key: Key, afterMs: number, downMs: number, bounces = this.random() < 0.3): void {
    if ((this.stuckUntil.get(key) ?? 0) > this.handheld.nowMs) return
    this.presses++
    this.edge(key, true, afterMs, bounces)
    this.edge(key, false, afterMs + downMs, bounces)
  }

  /** Clean, unhurried taps, to get somewhere. */
  steer(...keys: Key[]): void {
    for (const key of keys) {
      this.press(key, 0, 50, false)
      this.handheld.run(400)
    }
  }

  /** A few taps each way, which make the last moves of a position that is all but won. */
  sweep(): void {
    for (const key of ["left", "right", "up", "down"] as const) this.steer(key, key, key)
  }

  /** Pauses a game, which saves it. */
  pause(): void {
    const keys: Key[] = this.keys.includes("menu") ? ["menu"] : ["a", "b"]
    for (const key of keys) this.press(key, 0, 600, false)
    this.handheld.run(1000)
  }

  stick(key = this.anyOf(this.keys), ms = this.between(2000, 20_000)): void {
    this.press(key, 0, ms, false)
    this.stuckUntil.set(key, Math.max(this.stuckUntil.get(key) ?? 0, this.handheld.nowMs + ms + BOUNCE_MS))
  }

  /** One gesture. `calm` is the share of them that keep to the D-pad and A, so that games get far. */
  fidget(calm: number): void {
    const wild = this.random() >= calm
    const kind = this.random()
    const keys = wild ? this.keys : [...D_PAD, ...D_PAD, "a" as const]
    let ms = kind < 0.85 ? this.between(15, 120) : this.between(200, 1500)
    if (wild && kind > 0.99) this.stick()
    else if (wild && kind > 0.93) {
      // The pause chord, often let go too soon.
      this.press("a", this.between(0, 80), ms)
      this.press("b", this.between(0, 80), ms)
      ms += 80
    } else {
      const chord = wild && kind < 0.2 ? 2 + Math.floor(kind * 20) : 1
      for (const key of new Set(Array.from({ length: chord }, () => this.anyOf(keys)))) this.press(key, 0, ms)
    }
    this.handheld.run(ms + BOUNCE_MS + this.between(0, 150))
    // Rests long enough for the save after a rest, and now and then for the screen to go off.
    const rest = this.random()
    if (rest < 0.002) this.handheld.run(rest < 0.0002 ? 125_000 : 11_000)
  }
}
