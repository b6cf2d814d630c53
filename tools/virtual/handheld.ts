// The virtual handheld: one power-on of a board, from its flash, on a clock of its own.
import type { Key, Wiring } from "./board.ts"
import { Clock } from "./clock.ts"
import { DeviceFault } from "./fault.ts"
import { erasing, programming, type FlashOperation } from "./flash-chip.ts"
import type { I2cBus } from "./i2c.ts"
import { CTX, FRAME } from "./layout.ts"
import { Meter, type Frame, type ProfileReport } from "./meter.ts"
import type { Mishap } from "./mishap.ts"
import { natives } from "./natives.ts"
import { Panel, type Picture } from "./panel.ts"
import { Peripherals } from "./peripherals.ts"
import { seededRandom } from "./random.ts"
import { Services, type ServiceName, type Tone } from "./services.ts"
import { programIn } from "./store.ts"
import { Transfer } from "./transfer.ts"
import { Vm } from "./vm.ts"

export type { Frame }

export interface HandheldOptions {
  /** The VM, from tools/compile/runtime.ts. */
  runtime: WebAssembly.Module
  wiring: Wiring
  /** The board's config block, as it is flashed beside the runtime. */
  config: Uint8Array
  /** The store, with the program in it: see `installProgram`. */
  flash: Uint8Array
  /** Stands in for the chip's hardware random source. */
  seed?: number
  /** See `setBatteryVolts`. */
  batteryVolts?: number
  /** Addresses of I2C parts that are absent at power-on. */
  unplugged?: number[]
  /** Where `millis()` starts. */
  uptimeMs?: number
  /** How many times slower than the cost model the chip is. */
  slowdown?: number
  /** Services that never answer. */
  silent?: ServiceName[]
  /** Carry on, as a board would, after an exception that the firmware caught. */
  lenient?: boolean
  /** Let a window reach off the panel, as it does when the self-test is given a wrong offset. */
  clipsWindows?: boolean
}

/** The runtime's complaint that it lacks a native service is no error: services.ts stands in for those. */
const ERROR_LINE = /^(! (?!service \S+ not found)|\* Exception|\* {2}(message|at ))/

export class Handheld {
  readonly panel: Panel
  readonly wiring: Wiring
  /** The newest lines of the runtime's log. */
  readonly log: string[] = []
  /** Whether power-on noise was ever visible. */
  showedNoise = false
  onFrame?: (frame: Frame) => void
  onTone?: (tone: Tone) => void
  onFlashWrite?: () => void
  /** Called before each program or erase takes effect, while `flash()` still gives the store without it. */
  onFlashOperation?: (operation: FlashOperation) => void
  onLog?: (line: string) => void
  /** With `lenient`: the firmware has logged an error, and goes on. */
  onError?: (report: string) => void
  /** The VM has given a wrong answer without a word. */
  onMishap?: (mishap: Mishap) => void
  /** The firmware has just read a press made at `pressedMs`, in a frame that has or has not begun to send. */
  onPressSeen?: (pressedMs: number, sending: boolean) => void
  /** Runs inside each image transfer, where the heap is at its fullest. */
  onTransfer?: () => void

  private readonly vm: Vm
  private readonly peripherals: Peripherals
  private readonly services: Services
  private readonly transfer: Transfer
  private readonly meter = new Meter(() => this.locate())
  private readonly clock: Clock
  private errors: string[] = []
  private stopped = false
  private frameWaits = false
  private noiseCleared = false

  constructor(private readonly options: HandheldOptions) {
    const { runtime, wiring, config, flash } = options
    this.wiring = wiring
    this.panel = new Panel(wiring.panel)
    this.panel.clipsWindows = !!options.clipsWindows
    this.clock = new Clock(() => this.vm, this.meter, options.slowdown ?? 1)
    this.peripherals = new Peripherals(wiring, this.panel, {
      vm: () => this.vm,
      transfer: () => this.transfer,
      clock: this.clock,
      meter: this.meter,
      onTransfer: () => this.onTransfer?.(),
    })
    this.peripherals.pins.contacts.onPressSeen = pressedMs =>
      this.onPressSeen?.(pressedMs, this.meter.frame.spiBytes > 0)
    if (options.batteryVolts !== undefined) this.setBatteryVolts(options.batteryVolts)
    for (const address of options.unplugged ?? []) this.i2c.unplug(address)
    this.services = new Services(wiring, programIn(flash), options.silent ?? [])
    this.services.onTone = tone => {
      if (!("AMP_EN" in wiring.pins) || this.peripherals.pins.driven("AMP_EN")) this.onTone?.(tone)
    }
    const random = seededRandom(options.seed ?? 1)
    this.vm = new Vm(runtime, flash, {
      nowMs: () => this.nowMs,
      log: line => this.addLog(line),
      random: bytes => bytes.forEach((_, i) => (bytes[i] = random() * 256)),
      frame: frame => {
        this.services.receive(frame, this.nowMs)
        this.frameWaits = true
      },
      stopped: () => (this.stopped = true),
      flashWritten: () => this.onFlashWrite?.(),
      mishap: mishap => this.onMishap?.(mishap),
      hooks: {
        ...natives(() => this.vm, this.peripherals.hardware()),
        sleep: ctx => {
          this.clock.checkWatchdog()
          if (this.vm.word(ctx + CTX.fiber) === this.vm.word(ctx + CTX.mainFiber)) this.endFrame()
        },
        switch: () => this.meter.sample(),
        suspend: () => this.clock.checkWatchdog(),
        allocate: () => this.transfer.allocations++,
        collect: () => this.transfer.collected(),
        program: (to, from, length) => {
          const data = from ? this.vm.bytes.slice(from, from + length) : undefined
          this.stallFor(programming(this.vm.flashOffset(to), data, this.nowMs))
        },
        erase: page => this.stallFor(erasing(this.vm.flashOffset(page), this.nowMs)),
      },
    })
    this.transfer = new Transfer(this.vm)
    this.vm.start(config)
    this.vm.setUptime(options.uptimeMs ?? 0)
  }

  /** Modelled time since power-on. */
  get nowMs(): number {
    return this.clock.now()
  }

  /** The longest that the buttons went unread while the screen was on, less the time that the flash chip took. */
  get longestBlindMs(): number {
    return this.peripherals.longestBlindMs
  }

  set longestBlindMs(ms: number) {
    this.peripherals.longestBlindMs = ms
  }

  get backlight(): number {
    return this.services.backlight
  }

  get allocationsInTransfers(): number {
    return this.transfer.allocations
  }

  get spiBytes(): number {
    return this.peripherals.spi.bytesSent
  }

  get i2c(): I2cBus {
    return this.peripherals.i2c
  }

  /** Sets the cell's voltage. A board on USB power with no cell has 0 there, or about 5. */
  setBatteryVolts(volts: number): void {
    this.peripherals.pins.batteryVolts = volts
  }

  /** Holds an analog pin at a level from 0 to 1, as a stick that is pushed part of the way does, or lets it go. */
  holdLevel(label: string, level?: number): void {
    const { heldLevels } = this.peripherals.pins
    if (level === undefined) heldLevels.delete(label)
    else heldLevels.set(label, level)
  }

  /** Closes or opens a button's contact, now or later. */
  setKey(key: Key, closed: boolean, afterMs = 0): void {
    this.peripherals.pins.contacts.schedule({ key, closed, atMs: this.nowMs + afterMs })
  }

  /** Runs for `ms`, and on to the end of the work in hand. Throws a DeviceFault at a crash or a misuse. */
  run(ms: number): void {
    const endMs = this.nowMs + ms
    while (this.clock.ms < endMs) {
      // A tick that came due during long work is served at once, as the port's event loop does.
      const wokenByTransfer = this.clock.idleUntil(Math.min(this.clock.nextTickMs, endMs), this.transfer)
      if (wokenByTransfer || this.clock.ms < endMs) this.turn()
    }
  }

  /** What the player sees. */
  picture(): Picture {
    // The eye follows roughly the square root of the light.
    return this.panel.picture(Math.sqrt(this.backlight))
  }

  /** A copy of the store as it stands, which is what a power cut now would leave. */
  flash(): Uint8Array {
    return this.vm.flash()
  }

  /** Free heap in bytes. It collects garbage first, which shifts the timing of later frames. */
  freeHeap(): number {
    return this.vm.freeHeap()
  }

  /** Reports busy time by program counter at each statement; 0 stands for the runtime itself. */
  profile(report: ProfileReport): void {
    this.meter.startProfile(report)
    this.vm.setProfiling(true)
  }

  /** The processor runs from the same flash, so it stands still meanwhile. That is no work of the frame's. */
  private stallFor(operation: FlashOperation): void {
    this.onFlashOperation?.(operation)
    this.clock.ms += operation.durationMs
    if (this.peripherals.keysReadMs !== undefined) this.peripherals.keysReadMs += operation.durationMs
  }

  /** One pass of the port's main loop. */
  private turn(): void {
    const { vm } = this
    const startMs = this.clock.startTurn()
    this.transfer.release()
    this.services.announce(vm, startMs)
    // Each frame sent also loops back, and the port goes round again at once while one waits.
    do {
      this.frameWaits = false
      vm.process()
    } while (this.frameWaits && this.nowMs < this.clock.nextTickMs)
    this.clock.checkWatchdog()
    if (!this.panel.showing) this.peripherals.keysReadMs = undefined
    if (!this.noiseCleared && this.panel.showing && this.backlight) {
      this.noiseCleared = !this.panel.holdsNoise()
      this.showedNoise ||= !this.noiseCleared
    }
    const errors = this.errors.splice(0)
    if (this.stopped || (errors.length && !this.options.lenient))
      throw new DeviceFault(errors.join("\n") || "the program stopped")
    if (errors.length) this.onError?.(errors.join("\n"))
  }

  private addLog(line: string): void {
    if (this.log.push(line) > 1000) this.log.splice(0, 500)
    this.onLog?.(line)
    if (ERROR_LINE.test(line)) this.errors.push(line)
  }

  private endFrame(): void {
    const frame = this.meter.endFrame(this.nowMs)
    this.onFrame?.(frame)
  }

  private locate(): number {
    const { vm } = this
    const activation = vm.word(vm.uncounted(() => vm.call.devsmgr_get_ctx()) + CTX.frame)
    this.clock.now()
    return activation && vm.half(activation + FRAME.pc)
  }
}
