// Cuts a virtual handheld's power at an exact instant, which may lie inside a flash operation.
import type { FlashOperation } from "../../virtual/flash-chip.ts"
import type { Handheld } from "../../virtual/handheld.ts"
import { cutOperation } from "../../virtual/power-cut.ts"

export interface Cut {
  flash: Uint8Array
  /** The store had the operation in hand finished. */
  uncut: Uint8Array
  inside?: FlashOperation
}

/** Thrown through the runtime, to stop it before the operation is applied. */
class PowerGone extends Error {
  constructor(readonly cut: Cut) {
    super("the power is cut")
  }
}

export class PowerSwitch {
  /** When the power goes. */
  cutMs = Infinity
  /** The power goes sooner, inside a flash operation, once this many have been let through. */
  operationsLeft = Infinity
  /** Gets the store as it is before each operation. */
  onOperation?: (flash: Uint8Array) => void

  constructor(
    private readonly handheld: Handheld,
    private readonly random: () => number,
  ) {
    handheld.onFlashOperation = operation => this.before(operation)
  }

  private before(operation: FlashOperation): void {
    const flash = this.handheld.flash()
    const { startMs, durationMs } = operation
    this.onOperation?.(flash)
    if (this.operationsLeft-- === 0) this.cutMs = Math.min(this.cutMs, startMs + this.random() * durationMs)
    const progress = (this.cutMs - startMs) / durationMs
    if (progress >= 1) return
    if (progress < 0) throw new PowerGone({ flash, uncut: flash })
    throw new PowerGone({
      flash: cutOperation(flash, operation, progress, this.random),
      uncut: cutOperation(flash, operation, 1, this.random),
      inside: operation,
    })
  }

  /** Runs `play`, which goes on until `cutMs` has passed, and gives what the cut left. */
  cutDuring(play: () => void): Cut {
    try {
      play()
    } catch (error) {
      if (error instanceof PowerGone) return error.cut
      throw error
    }
    const flash = this.handheld.flash()
    this.onOperation?.(flash)
    return { flash, uncut: flash }
  }
}
