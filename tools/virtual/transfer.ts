// An SPI transfer in progress. Its fiber waits while the others run, and the collector knows nothing of it.
import { DeviceFault } from "./fault.ts"
import { CTX, FIBER, FIBER_AWAITING } from "./layout.ts"
import type { Vm } from "./vm.ts"

export class Transfer {
  /** Time that it still needs on the wire. 0 while there is none. */
  leftMs = 0
  /** Blocks of heap that other fibers took while one was on the wire. Any of them could have set off a collection. */
  allocations = 0
  /** The address of the byte that the sending fiber waits on. */
  private readonly doneFlag: number
  private onEnd?: () => void

  constructor(private readonly vm: Vm) {
    this.doneFlag = vm.put(new Uint8Array([1]))
  }

  /** Makes the running fiber wait until `release`. */
  hold(ctx: number): void {
    const { vm } = this
    const fiber = vm.word(ctx + CTX.fiber)
    vm.bytes[this.doneFlag] = 0
    vm.view.setUint32(fiber + FIBER.awaited, this.doneFlag, true)
    vm.bytes[fiber + FIBER.kind] = (vm.bytes[fiber + FIBER.kind] & 0xf0) | FIBER_AWAITING
    vm.call.devs_fiber_sleep(fiber, -1)
  }

  /** Lets the sending fiber go on, unless its bytes are still on the wire. */
  release(): void {
    if (!this.leftMs) this.vm.bytes[this.doneFlag] = 1
  }

  /** `bytes` lie in the VM's memory, which the collector overwrites if no variable holds their buffer. */
  beginBytes(wireMs: number, bytes: Uint8Array): void {
    const sent = bytes.slice()
    this.leftMs = wireMs
    this.onEnd = () => {
      if (sent.some((byte, i) => byte !== bytes[i]))
        throw new DeviceFault("SPI: a buffer was changed or collected while it was on the wire")
    }
  }

  beginImage(wireMs: number, onEnd: () => void): void {
    this.leftMs = wireMs
    this.onEnd = onEnd
    this.vm.watchHeap(true)
  }

  /** Lets `ms` pass on the wire, at most `leftMs`. */
  advance(ms: number): void {
    this.leftMs -= ms
    if (this.leftMs) return
    this.vm.watchHeap(false)
    this.onEnd?.()
  }

  checkIdle(): void {
    if (this.leftMs) throw new DeviceFault("SPI: used while a transfer was on the wire")
  }

  collected(): never {
    throw new DeviceFault(
      "a garbage collection ran during an SPI transfer, which cuts the image short or resets the chip",
    )
  }
}
