// The chip's pins, and the keys and the battery that are wired to them.
import { Adc, analogLevel } from "./adc.ts"
import type { BatteryDivider, Wiring } from "./board.ts"
import { CHIPS } from "./chips.ts"
import { DeviceFault } from "./fault.ts"
import { Contacts, wiredKeys } from "./keys.ts"

const MODE = { mask: 0x0f, input: 0x01, output: 0x02, analog: 0x03, high: 0x10, low: 0x20 } as const
const MODES = [0x00, 0x10, 0x20, 0x01, 0x11, 0x21, 0x02, 0x12, 0x22, 0x03]

export class Pins {
  readonly contacts: Contacts
  /** What the battery's divider is fed with: the cell, or on USB power with no cell, 0 or about 5. */
  batteryVolts = 4
  /** Analog pins that are held at a level whatever their keys do, like a stick that is pushed part of the way. */
  readonly heldLevels = new Map<string, number>()
  private readonly adc: Adc
  private readonly labels = new Map<number, string>()
  private readonly modes = new Map<string, number>()
  private readonly onSpi = new Set<number>()

  constructor(private readonly wiring: Wiring) {
    this.contacts = new Contacts(wiring.id, wiredKeys(wiring.keys))
    this.adc = new Adc(wiring.chip)
    for (const [label, gpio] of Object.entries(wiring.pins)) this.labels.set(gpio, label)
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
      const { keys } = this.wiring
      if ([...keys.pins, ...keys.analog].some(input => input.label === label))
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

  private readBattery({ ratio, enable }: BatteryDivider): number {
    const isConnected = enable === undefined || this.driven(enable)
    return this.adc.readVolts(isConnected ? this.batteryVolts / ratio : 0)
  }

  read(gpio: number, nowMs: number): number {
    const { keys, battery, panel } = this.wiring
    const label = this.label(gpio)
    const mode = this.modes.get(label) ?? 0
    const analog = keys.analog.find(input => input.label === label)
    if ((analog || label === battery?.pin) && mode !== MODE.analog)
      throw new DeviceFault(`${label}: read while not set as an analog input`)
    if (label === battery?.pin) return this.readBattery(battery)
    const closed = this.contacts.closedAt(nowMs)
    if (analog) return this.adc.readLevel(this.heldLevels.get(label) ?? analogLevel(analog, closed))

    if ((mode & MODE.mask) !== MODE.input) throw new DeviceFault(`${label}: read while not set as an input`)
    if (label === "LCD_RST" && panel.resetTellsIps) {
      if (!(mode & MODE.low))
        throw new DeviceFault(`${label}: read with no pull-down, it cannot tell the glass`)
      return panel.inverted ? 1 : 0
    }
    const button = keys.pins.find(input => input.label === label)
    if (!button) throw new DeviceFault(`${label}: read, but no button is wired to it`)
    const { key, activeHigh, hasResistor } = button
    const isPulledInside = mode & (activeHigh ? MODE.low : MODE.high) && !this.isInputOnly(gpio)
    if (!hasResistor && !isPulledInside)
      throw new DeviceFault(`${label}: read while it floats, with no pull-${activeHigh ? "down" : "up"}`)
    return closed.has(key) === activeHigh ? 1 : 0
  }
}
