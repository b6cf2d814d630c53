// The chip's pins, and the buttons wired to them.
import { hasKey, KEYS, type Key, type Wiring } from "./board.ts"
import { CHIPS } from "./chips.ts"
import { DeviceFault } from "./fault.ts"

const MODE = { mask: 0x0f, input: 0x01, output: 0x02, analog: 0x03, high: 0x10 } as const
const MODES = [0x00, 0x10, 0x20, 0x01, 0x11, 0x21, 0x02, 0x12, 0x22, 0x03]

/** What each resistor ladder reads with one of its two keys down. */
const LADDERS: Record<string, [Key, number][]> = {
  JOY_X: [
    ["left", 0.98],
    ["right", 0.47],
  ],
  JOY_Y: [
    ["up", 0.98],
    ["down", 0.47],
  ],
}

interface Contact {
  atMs: number
  key: Key
  closed: boolean
}

export class Pins {
  /** Called when the firmware first reads pins after a contact has closed. */
  onPressSeen?: (pressedMs: number) => void
  private readonly labels = new Map<number, string>()
  private readonly modes = new Map<string, number>()
  private readonly onSpi = new Set<number>()
  private readonly closed = new Set<Key>()
  private readonly pending: Contact[] = []

  constructor(private readonly wiring: Wiring) {
    for (const [label, gpio] of Object.entries(wiring.pins)) this.labels.set(gpio, label)
  }

  /** Opens or closes a button's contact at a moment of device time. */
  schedule(contact: Contact): void {
    if (!hasKey(this.wiring, contact.key))
      throw new DeviceFault(`${this.wiring.id} has no ${contact.key} button`)
    const later = this.pending.findIndex(other => other.atMs > contact.atMs)
    this.pending.splice(later < 0 ? this.pending.length : later, 0, contact)
  }

  label(gpio: number): string {
    return this.labels.get(gpio) ?? `GPIO ${gpio}`
  }

  /** Inputs 34 to 39 of the classic ESP32 have no output stage and no pull resistors. */
  private isInputOnly(gpio: number): boolean {
    return CHIPS[this.wiring.chip].inputOnly.includes(gpio)
  }

  setMode(gpio: number, mode: number): void {
    const label = this.label(gpio)
    const { name, io, analog } = CHIPS[this.wiring.chip]
    if (!io.includes(gpio) && !this.isInputOnly(gpio))
      throw new DeviceFault(`${label}: an ${name} lacks GPIO ${gpio}, or keeps it for itself`)
    if (mode === MODE.analog && !analog.includes(gpio))
      throw new DeviceFault(`${label}: GPIO ${gpio} is not on the ADC that the runtime reads`)
    if (!MODES.includes(mode)) throw new DeviceFault(`${label}: ${mode} is not a pin mode`)
    if ((mode & MODE.mask) === MODE.output) {
      if (this.isInputOnly(gpio)) throw new DeviceFault(`${label}: GPIO ${gpio} cannot be an output`)
      if (/^(BTN|JOY)_/.test(label))
        throw new DeviceFault(`${label}: driven as an output, a press would short it`)
    }
    this.modes.set(label, mode)
    this.onSpi.delete(gpio)
  }

  /** Routes a pin to the SPI peripheral, until it is next given a mode. */
  connectToSpi(gpio: number): void {
    if (this.isInputOnly(gpio)) throw new DeviceFault(`${this.label(gpio)}: GPIO ${gpio} cannot be an output`)
    this.onSpi.add(gpio)
  }

  isOnSpi(gpio: number): boolean {
    return this.onSpi.has(gpio)
  }

  /** The level that the chip drives a pin to, or undefined while it floats. */
  driven(label: string): boolean | undefined {
    const mode = this.modes.get(label) ?? 0
    return (mode & MODE.mask) === MODE.output ? !!(mode & MODE.high) : undefined
  }

  read(gpio: number, nowMs: number): number {
    while (this.pending.length && this.pending[0].atMs <= nowMs) {
      const { key, closed, atMs } = this.pending.shift()!
      if (closed) this.onPressSeen?.(atMs)
      if (closed) this.closed.add(key)
      else this.closed.delete(key)
    }
    const label = this.label(gpio)
    const mode = this.modes.get(label) ?? 0
    if (label in LADDERS) {
      if (mode !== MODE.analog) throw new DeviceFault(`${label}: read while not set as an analog input`)
      return LADDERS[label].find(([key]) => this.closed.has(key))?.[1] ?? 0.01
    }
    if ((mode & MODE.mask) !== MODE.input) throw new DeviceFault(`${label}: read while not set as an input`)
    const key = KEYS.find(name => label === `BTN_${name.toUpperCase()}`)
    if (!key) throw new DeviceFault(`${label}: read, but no button is wired to it`)
    const pulledUp = this.wiring.pullUps.includes(label) || (mode & MODE.high && !this.isInputOnly(gpio))
    if (!pulledUp) throw new DeviceFault(`${label}: read while it floats, with no pull-up`)
    return this.closed.has(key) ? 0 : 1
  }
}
