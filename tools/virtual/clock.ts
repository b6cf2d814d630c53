// The handheld's modelled time.
import { processorMs, TICK_MS } from "./cost.ts"
import { DeviceFault } from "./fault.ts"
import type { Meter } from "./meter.ts"
import type { Transfer } from "./transfer.ts"
import type { Vm } from "./vm.ts"

const WATCHDOG_MS = 5000

export class Clock {
  /** The time, without the instructions that have run since `now` was last called. */
  ms = 0
  nextTickMs = 0
  private turnStartMs = 0

  constructor(
    private readonly vm: () => Vm,
    private readonly meter: Meter,
    private readonly slowdown: number,
  ) {}

  /** Charges for the instructions run so far, and gives the time since power-on. */
  now(): number {
    this.spend(processorMs(this.vm().takeExecuted()))
    return this.ms
  }

  slowed(modelledMs: number): number {
    return modelledMs * this.slowdown
  }

  spend(modelledMs: number): void {
    const ms = this.slowed(modelledMs)
    this.ms += ms
    this.meter.addWork(ms)
  }

  /**
   * Waits until `untilMs`, or until the transfer ends first, which gives true. The wire moves on only while
   * the processor waits, since the cost model adds their times.
   */
  idleUntil(untilMs: number, transfer: Transfer): boolean {
    const idleMs = Math.max(0, untilMs - this.now())
    if (!transfer.leftMs) {
      this.ms = Math.max(this.ms, untilMs)
      return false
    }
    const ends = transfer.leftMs <= idleMs
    const wireMs = Math.min(idleMs, transfer.leftMs)
    this.ms = ends ? this.ms + wireMs : Math.max(this.ms, untilMs)
    this.meter.frame.busyMs += wireMs
    transfer.advance(wireMs)
    return ends
  }

  /** A pass of the main loop begins, which feeds the watchdog. Gives the time. */
  startTurn(): number {
    this.turnStartMs = this.now()
    this.nextTickMs = (Math.floor(this.turnStartMs / TICK_MS) + 1) * TICK_MS
    return this.turnStartMs
  }

  checkWatchdog(): void {
    if (this.now() - this.turnStartMs > WATCHDOG_MS) throw new DeviceFault("the watchdog reset the chip")
  }
}
