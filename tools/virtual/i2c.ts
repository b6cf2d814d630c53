// The I2C bus, as the runtime's `_i2cTransaction` and the port's i2c.c drive it. No fiber runs meanwhile.
import type { Wiring } from "./board.ts"
import { EXPANDERS, type Expander } from "./expanders.ts"
import { DeviceFault } from "./fault.ts"
import type { Key } from "./keys.ts"

/** ESP-IDF's driver builds a list of commands and waits for an interrupt. The figure is an assumption. */
const DRIVER_MS = 0.12
/** The port asks for a limit of 2 ticks, but the driver never waits less than this for a bus that is held low. */
const JAMMED_MS = 1000
const CLOCKS_A_BYTE = 9
const START_AND_STOP_CLOCKS = 2
const RESULT = { done: 0, writeFailed: -1, readFailed: -2 }

export class I2cBus {
  /** A line is held low, as by a short or a part with no power. */
  isJammed = false
  transactions = 0
  private readonly parts = new Map<number, Expander>()

  constructor(private readonly wiring: Wiring) {
    for (const { address } of wiring.keys.i2c) this.plugIn(address)
  }

  unplug(address: number): void {
    this.parts.delete(address)
  }

  /** The part starts afresh, as at power-on. */
  plugIn(address: number): void {
    const wired = this.wiring.keys.i2c.find(part => part.address === address)
    if (!wired) throw new DeviceFault(`${this.wiring.id} has no I2C part at 0x${address.toString(16)}`)
    this.parts.set(address, EXPANDERS[wired.part].powerOn())
  }

  /** Writes or reads. Gives the native's result and the time taken. */
  transact(
    address: number,
    written: Uint8Array,
    into: Uint8Array,
    closed: ReadonlySet<Key>,
  ): { result: number; ms: number } {
    if (address <= 0 || address > 0x7f) throw new DeviceFault(`I2C: ${address} is not an address`)
    if (written.length && into.length)
      throw new DeviceFault(
        "I2C: a write and a read in one transaction have no STOP between them, so ESP-IDF resets the bus",
      )
    this.transactions++
    const byteCount = written.length + into.length
    if (!byteCount) return { result: RESULT.done, ms: 0 }
    const failed = written.length ? RESULT.writeFailed : RESULT.readFailed
    const { i2cKHz, keys } = this.wiring
    // The port starts the bus only if the board's config gives its pins.
    if (!i2cKHz) return { result: failed, ms: 0 }
    if (this.isJammed) return { result: failed, ms: JAMMED_MS }
    const transferMs = (bytes: number): number =>
      DRIVER_MS + (START_AND_STOP_CLOCKS + CLOCKS_A_BYTE * (1 + bytes)) / i2cKHz
    const part = this.parts.get(address)
    if (!part) return { result: failed, ms: transferMs(0) }

    const wired = keys.i2c.find(other => other.address === address)!
    const { maxKHz, stretchMs } = EXPANDERS[wired.part]
    if (i2cKHz > maxKHz) throw new DeviceFault(`I2C: ${i2cKHz} kHz is over the ${wired.part}'s ${maxKHz} kHz`)
    let levels = 0xffff
    for (const { key, bit, activeHigh } of wired.keys)
      if (closed.has(key) !== activeHigh) levels &= ~(1 << bit)
    if (written.length) part.write(written)
    else part.read(into, levels)
    return { result: RESULT.done, ms: transferMs(byteCount) + stretchMs }
  }
}
