// What the VM's native calls do to the pins and the buses, and the time that it takes.
import type { Wiring } from "./board.ts"
import type { Clock } from "./clock.ts"
import { I2cBus } from "./i2c.ts"
import { PIN } from "./layout.ts"
import type { Meter } from "./meter.ts"
import { pinStates, type Hardware } from "./natives.ts"
import type { Panel } from "./panel.ts"
import { Pins } from "./pins.ts"
import { SpiBus } from "./spi.ts"
import type { Transfer } from "./transfer.ts"
import type { Vm } from "./vm.ts"

/** The port sends up to this many bytes by polling, with no other fiber running meanwhile. */
const POLLED_BYTES = 4

/** The VM is made after its natives, so it and its transfer are asked for when needed. */
interface Machine {
  vm(): Vm
  transfer(): Transfer
  clock: Clock
  meter: Meter
  onTransfer(): void
}

export class Peripherals {
  readonly pins: Pins
  readonly spi: SpiBus
  readonly i2c: I2cBus
  longestBlindMs = 0
  /** When the buttons were last read, if the time since then counts as blind. */
  keysReadMs?: number
  private bootLevelsRead = false

  constructor(
    private readonly wiring: Wiring,
    private readonly panel: Panel,
    private readonly machine: Machine,
  ) {
    this.pins = new Pins(wiring)
    this.i2c = new I2cBus(wiring)
    this.spi = new SpiBus(wiring, this.pins, panel)
  }

  /** Hands bytes to the panel, and gives the modelled time that they take. */
  private send(write: (nowMs: number) => number): number {
    this.machine.transfer().checkIdle()
    const before = this.spi.bytesSent
    const modelledMs = write(this.machine.clock.now())
    this.machine.meter.frame.spiBytes += this.spi.bytesSent - before
    return modelledMs
  }

  private awaitPolled(ctx: number, modelledMs: number): void {
    this.machine.clock.spend(modelledMs)
    this.machine.meter.sample()
    this.machine.transfer().hold(ctx)
    // Past a tick the fiber waits its turn, so that the runtime's other work is not starved.
    if (this.machine.clock.ms < this.machine.clock.nextTickMs) this.machine.transfer().release()
  }

  /** Gives the time that the transfer will be on the wire. */
  private awaitWire(ctx: number, modelledMs: number): number {
    const wireMs = this.machine.clock.slowed(modelledMs)
    this.machine.meter.profileTransfer(wireMs)
    this.machine.transfer().hold(ctx)
    return wireMs
  }

  /** Notes that keys are read now, and gives the time. */
  private noteKeysRead(): number {
    const nowMs = this.machine.clock.now()
    this.longestBlindMs = Math.max(this.longestBlindMs, nowMs - (this.keysReadMs ?? nowMs))
    this.keysReadMs = nowMs
    return nowMs
  }

  private readPin(gpio: number): number {
    const isKey = ![this.wiring.battery?.pin, "LCD_RST"].includes(this.pins.label(gpio))
    return this.pins.read(gpio, isKey ? this.noteKeysRead() : this.machine.clock.now())
  }

  private transactI2c(address: number, written: Uint8Array, into: Uint8Array): number {
    const closed = this.pins.contacts.closedAt(this.noteKeysRead())
    const { result, ms } = this.i2c.transact(address, written, into, closed)
    this.machine.clock.spend(ms)
    return result
  }

  /** The runtime sets the levels that the config gives (`sPin`) before the program starts. */
  private readBootLevels(): void {
    if (this.bootLevelsRead) return
    this.bootLevelsRead = true
    const vm = this.machine.vm()
    for (const pin of pinStates(
      vm,
      vm.uncounted(() => vm.call.devsmgr_get_ctx()),
    ))
      this.pins.setMode(vm.bytes[pin + PIN.gpio], vm.bytes[pin + PIN.mode])
  }

  hardware(): Hardware {
    return {
      configureSpi: (...settings) => {
        this.readBootLevels()
        this.spi.configure(...settings)
      },
      write: (ctx, bytes) => {
        const ms = this.send(nowMs => this.spi.write(bytes, nowMs))
        if (bytes.length <= POLLED_BYTES) this.awaitPolled(ctx, ms)
        else this.machine.transfer().beginBytes(this.awaitWire(ctx, ms), bytes)
      },
      writeImage: (ctx, image, palette, onEnd) => {
        const ms = this.send(nowMs => this.spi.writeImage(image, palette, nowMs))
        this.machine.onTransfer()
        this.machine.transfer().beginImage(this.awaitWire(ctx, ms), () => {
          this.machine.meter.frame.firstPixelsMs ??= this.machine.clock.ms
          this.machine.meter.frame.lastPixelsMs = this.machine.clock.ms
          onEnd()
        })
      },
      setPinMode: (gpio, mode) => {
        this.readBootLevels()
        this.pins.setMode(gpio, mode)
        if (this.pins.label(gpio) === "LCD_RST")
          this.panel.setResetLine(!!this.pins.driven("LCD_RST"), this.machine.clock.now())
      },
      readPin: gpio => this.readPin(gpio),
      transactI2c: (...transaction) => this.transactI2c(...transaction),
    }
  }
}
