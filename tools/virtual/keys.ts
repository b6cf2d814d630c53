// How a board's keys are wired, and the state of their contacts.
import { DeviceFault } from "./fault.ts"

export const KEYS = ["up", "down", "left", "right", "a", "b", "menu"] as const
export type Key = (typeof KEYS)[number]

export const I2C_PARTS = ["pcf8574", "pca9555", "faces"] as const
export type I2cPart = (typeof I2C_PARTS)[number]

export interface PinKey {
  key: Key
  label: string
  activeHigh: boolean
  /** The board has a resistor that holds the pin at its resting level. */
  hasResistor: boolean
}

/** A resistor ladder, or one axis of a thumbstick. Levels run from 0 to 1, and a range leaves out its `to`. */
export interface AnalogKeys {
  label: string
  rest: number
  keys: { key: Key; from: number; to: number }[]
}

export interface I2cKeys {
  address: number
  part: I2cPart
  keys: { key: Key; bit: number; activeHigh: boolean }[]
}

/** A board's keys, grouped by what is read to learn of them. */
export interface KeyWiring {
  pins: PinKey[]
  analog: AnalogKeys[]
  i2c: I2cKeys[]
}

export function wiredKeys({ pins, analog, i2c }: KeyWiring): Key[] {
  return [...pins, ...analog.flatMap(({ keys }) => keys), ...i2c.flatMap(({ keys }) => keys)].map(
    ({ key }) => key,
  )
}

/** A ladder rests at one end of the scale, and a stick between two keys. */
export function isStick({ rest, keys }: AnalogKeys): boolean {
  return keys.some(({ to }) => to <= rest) && keys.some(({ from }) => from > rest)
}

export interface Contact {
  atMs: number
  key: Key
  closed: boolean
}

export class Contacts {
  /** Called when the firmware first reads keys after a contact has closed. */
  onPressSeen?: (pressedMs: number) => void
  private readonly closed = new Set<Key>()
  private readonly pending: Contact[] = []

  constructor(
    private readonly boardId: string,
    private readonly keys: Key[],
  ) {}

  /** Opens or closes a button's contact at a moment of device time. */
  schedule(contact: Contact): void {
    if (!this.keys.includes(contact.key))
      throw new DeviceFault(`${this.boardId} has no ${contact.key} button`)
    const later = this.pending.findIndex(other => other.atMs > contact.atMs)
    this.pending.splice(later < 0 ? this.pending.length : later, 0, contact)
  }

  closedAt(nowMs: number): ReadonlySet<Key> {
    while (this.pending.length && this.pending[0].atMs <= nowMs) {
      const { key, closed, atMs } = this.pending.shift()!
      if (closed) this.onPressSeen?.(atMs)
      if (closed) this.closed.add(key)
      else this.closed.delete(key)
    }
    return this.closed
  }
}
