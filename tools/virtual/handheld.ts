// The virtual handheld: one power-on of a board, from its flash, on a clock of its own.
import type { Key, Wiring } from "./board.ts"
import { processorMs, TICK_MS } from "./cost.ts"
import { DeviceFault } from "./fault.ts"
import { erasing, programming, type FlashOperation } from "./flash-chip.ts"
import { CTX, FRAME, PIN } from "./layout.ts"
import { natives, pinStates, type Hardware } from "./natives.ts"
import { Panel, type Picture } from "./panel.ts"
import { Pins } from "./pins.ts"
import { seededRandom } from "./random.ts"
import { Services, type ServiceName, type Tone } from "./services.ts"
import { SpiBus } from "./spi.ts"
import { programIn } from "./store.ts"
import { Transfer } from "./transfer.ts"
import { Vm } from "./vm.ts"

export interface HandheldOptions {
  /** The VM, from build/runtime.ts. */
  runtime: WebAssembly.Module
  wiring: Wiring
  /** The board's config block, as it is flashed beside the runtime. */
  config: Uint8Array
  /** The store, with the program in it: see `installProgram`. */
  flash: Uint8Array
  /** Stands in for the chip's hardware random source. */
  seed?: number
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

/** The work between two sleeps of the firmware's loop. All times are modelled. */
export interface Frame {
  startMs: number
  /** Time spent computing and sending, without the waits. */
  busyMs: number
  spiBytes: number
  /** When its first image had reached the panel, and its last. Absent if it sent no pixels. */
  firstPixelsMs?: number
  lastPixelsMs?: number
}

const WATCHDOG_MS = 5000
/** The port sends up to this many bytes by polling, with no other fiber running meanwhile. */
const POLLED_BYTES = 4
/** The runtime's complaint that it lacks a native service is no error: services.ts stands in for those. */
const ERROR_LINE = /^(! (?!service \S+ not found)|\* Exception|\* {2}(message|at ))/

export class Handheld {
  readonly panel: Panel
  readonly wiring: Wiring
  /** The newest lines of the runtime's log. */
  readonly log: string[] = []
  /** Whether power-on noise was ever visible. */
  showedNoise = false
  /** The longest that the buttons went unread while the screen was on, less the time that the flash chip took. */
  longestBlindMs = 0
  onFrame?: (frame: Frame) => void
  onTone?: (tone: Tone) => void
  onFlashWrite?: () => void
  /** Called before each program or erase takes effect, while `flash()` still gives the store without it. */
  onFlashOperation?: (operation: FlashOperation) => void
  onLog?: (line: string) => void
  /** With `lenient`: the firmware has logged an error, and goes on. */
  onError?: (report: string) => void
  /** The firmware has just read a press made at `pressedMs`, in a frame that has or has not begun to send. */
  onPressSeen?: (pressedMs: number, sending: boolean) => void
  /** Runs inside each image transfer, where the heap is at its fullest. */
  onTransfer?: () => void

  private readonly vm: Vm
  private readonly pins: Pins
  private readonly spi: SpiBus
  private readonly services: Services
  private readonly transfer: Transfer
  private clockMs = 0
  private nextTickMs = 0
  private turnStartMs = 0
  private keysReadMs?: number
  private frame: Frame = { startMs: 0, busyMs: 0, spiBytes: 0 }
  private errors: string[] = []
  private stopped = false
  private frameWaits = false
  private noiseCleared = false
  private bootLevelsRead = false
  private onProfile?: (pc: number, busyMs: number) => void
  private unprofiledMs = 0

  constructor(private readonly options: HandheldOptions) {
    const { runtime, wiring, config, flash } = options
    this.wiring = wiring
    this.panel = new Panel(wiring.panel)
    this.panel.clipsWindows = !!options.clipsWindows
    this.pins = new Pins(wiring)
    this.pins.onPressSeen = pressedMs => this.onPressSeen?.(pressedMs, this.frame.spiBytes > 0)
    this.spi = new SpiBus(wiring, this.pins, this.panel)
    this.services = new Services(wiring, programIn(flash), options.silent ?? [])
    this.services.onTone = tone => {
      if (!("AMP_EN" in wiring.pins) || this.pins.driven("AMP_EN")) this.onTone?.(tone)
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
      hooks: {
        ...natives(() => this.vm, this.hardware()),
        sleep: ctx => {
          this.checkWatchdog()
          if (this.vm.word(ctx + CTX.fiber) === this.vm.word(ctx + CTX.mainFiber)) this.endFrame()
        },
        switch: () => this.sampleProfile(),
        suspend: () => this.checkWatchdog(),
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
    this.spend(processorMs(this.vm.takeExecuted()))
    return this.clockMs
  }

  get backlight(): number {
    return this.services.backlight
  }

  get allocationsInTransfers(): number {
    return this.transfer.allocations
  }

  get spiBytes(): number {
    return this.spi.bytesSent
  }

  /** Closes or opens a button's contact, now or later. */
  setKey(key: Key, closed: boolean, afterMs = 0): void {
    this.pins.schedule({ key, closed, atMs: this.nowMs + afterMs })
  }

  /** Runs for `ms`, and on to the end of the work in hand. Throws a DeviceFault at a crash or a misuse. */
  run(ms: number): void {
    const endMs = this.nowMs + ms
    while (this.clockMs < endMs) {
      // A tick that came due during long work is served at once, as the port's event loop does.
      const wokenByTransfer = this.idleUntil(Math.min(this.nextTickMs, endMs))
      if (wokenByTransfer || this.clockMs < endMs) this.turn()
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

  /** Reports busy time by program counter at each call and return; 0 stands for the runtime itself. */
  profile(report: (pc: number, busyMs: number) => void): void {
    this.onProfile = report
    this.unprofiledMs = 0
    this.vm.setProfiling(true)
  }

  /** The processor runs from the same flash, so it stands still meanwhile. That is no work of the frame's. */
  private stallFor(operation: FlashOperation): void {
    this.onFlashOperation?.(operation)
    this.clockMs += operation.durationMs
    if (this.keysReadMs !== undefined) this.keysReadMs += operation.durationMs
  }

  private slowed(modelledMs: number): number {
    return modelledMs * (this.options.slowdown ?? 1)
  }

  private spend(modelledMs: number): void {
    const ms = this.slowed(modelledMs)
    this.clockMs += ms
    this.frame.busyMs += ms
    this.unprofiledMs += ms
  }

  /**
   * Waits until `ms`, or until a transfer ends first, which gives true. The wire moves on only while the
   * processor waits, since the cost model adds their times.
   */
  private idleUntil(ms: number): boolean {
    const { transfer } = this
    const idleMs = Math.max(0, ms - this.nowMs)
    if (!transfer.leftMs) {
      this.clockMs = Math.max(this.clockMs, ms)
      return false
    }
    const ends = transfer.leftMs <= idleMs
    const wireMs = Math.min(idleMs, transfer.leftMs)
    this.clockMs = ends ? this.clockMs + wireMs : Math.max(this.clockMs, ms)
    this.frame.busyMs += wireMs
    transfer.advance(wireMs)
    return ends
  }

  private checkWatchdog(): void {
    if (this.nowMs - this.turnStartMs > WATCHDOG_MS) throw new DeviceFault("the watchdog reset the chip")
  }

  /** One pass of the port's main loop. */
  private turn(): void {
    const { vm } = this
    this.turnStartMs = this.nowMs
    this.nextTickMs = (Math.floor(this.turnStartMs / TICK_MS) + 1) * TICK_MS
    this.transfer.release()
    this.services.announce(vm, this.turnStartMs)
    // Each frame sent also loops back, and the port goes round again at once while one waits.
    do {
      this.frameWaits = false
      vm.call.jd_em_process()
    } while (this.frameWaits && this.nowMs < this.nextTickMs)
    this.checkWatchdog()
    if (!this.panel.showing) this.keysReadMs = undefined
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
    const startMs = this.nowMs
    const { frame } = this
    this.frame = { startMs, busyMs: 0, spiBytes: 0 }
    this.sampleProfile()
    this.onFrame?.(frame)
  }

  private sampleProfile(): void {
    if (!this.onProfile) return
    const { vm } = this
    const activation = vm.word(vm.uncounted(() => vm.call.devsmgr_get_ctx()) + CTX.frame)
    this.spend(processorMs(vm.takeExecuted()))
    this.onProfile(activation && vm.half(activation + FRAME.pc), this.unprofiledMs)
    this.unprofiledMs = 0
  }

  /** Hands bytes to the panel, and gives the modelled time that they take. */
  private send(write: (nowMs: number) => number): number {
    this.transfer.checkIdle()
    const before = this.spi.bytesSent
    const modelledMs = write(this.nowMs)
    this.frame.spiBytes += this.spi.bytesSent - before
    return modelledMs
  }

  private awaitPolled(ctx: number, modelledMs: number): void {
    this.spend(modelledMs)
    this.sampleProfile()
    this.transfer.hold(ctx)
    // Past a tick the fiber waits its turn, so that the runtime's other work is not starved.
    if (this.clockMs < this.nextTickMs) this.transfer.release()
  }

  /** Gives the time that the transfer will be on the wire. */
  private awaitWire(ctx: number, modelledMs: number): number {
    const wireMs = this.slowed(modelledMs)
    this.unprofiledMs += wireMs
    this.sampleProfile()
    this.transfer.hold(ctx)
    return wireMs
  }

  private readPin(gpio: number): number {
    const { nowMs } = this
    this.longestBlindMs = Math.max(this.longestBlindMs, nowMs - (this.keysReadMs ?? nowMs))
    this.keysReadMs = nowMs
    return this.pins.read(gpio, nowMs)
  }

  /** The runtime sets the levels that the config gives (`sPin`) before the program starts. */
  private readBootLevels(): void {
    if (this.bootLevelsRead) return
    this.bootLevelsRead = true
    const { vm } = this
    for (const pin of pinStates(
      vm,
      vm.uncounted(() => vm.call.devsmgr_get_ctx()),
    ))
      this.pins.setMode(vm.bytes[pin + PIN.gpio], vm.bytes[pin + PIN.mode])
  }

  private hardware(): Hardware {
    return {
      configureSpi: (...settings) => {
        this.readBootLevels()
        this.spi.configure(...settings)
      },
      write: (ctx, bytes) => {
        const ms = this.send(nowMs => this.spi.write(bytes, nowMs))
        if (bytes.length <= POLLED_BYTES) this.awaitPolled(ctx, ms)
        else this.transfer.beginBytes(this.awaitWire(ctx, ms))
      },
      writeImage: (ctx, image, palette, onEnd) => {
        const ms = this.send(nowMs => this.spi.writeImage(image, palette, nowMs))
        this.onTransfer?.()
        this.transfer.beginImage(this.awaitWire(ctx, ms), () => {
          this.frame.firstPixelsMs ??= this.clockMs
          this.frame.lastPixelsMs = this.clockMs
          onEnd()
        })
      },
      setPinMode: (gpio, mode) => {
        this.readBootLevels()
        this.pins.setMode(gpio, mode)
        if (this.pins.label(gpio) === "LCD_RST")
          this.panel.setResetLine(!!this.pins.driven("LCD_RST"), this.nowMs)
      },
      readPin: gpio => this.readPin(gpio),
    }
  }
}
