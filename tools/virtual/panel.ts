// A display module, modelled on its controller's documented behaviour and not on our driver.
import type { PanelModule } from "./board.ts"
import { CONTROLLER_FACTS, SLEEP_SETTLE_MS, type ControllerFacts } from "./controllers.ts"
import { DeviceFault } from "./fault.ts"
import { glassOf, type Glass } from "./glass.ts"
import { Scrolling } from "./scrolling.ts"

export interface Picture {
  width: number
  height: number
  rgba: Uint8ClampedArray<ArrayBuffer>
}

// prettier-ignore
const Command = {
  NOP: 0x00, SWRESET: 0x01, SLPIN: 0x10, SLPOUT: 0x11, NORON: 0x13, INVOFF: 0x20, INVON: 0x21, DISPOFF: 0x28,
  DISPON: 0x29, CASET: 0x2a, RASET: 0x2b, RAMWR: 0x2c, VSCRDEF: 0x33, MADCTL: 0x36, VSCSAD: 0x37, COLMOD: 0x3a,
  DISCTRL: 0xb6,
} as const
const PARAMETERS: Record<number, number[]> = {
  ...Object.fromEntries(Object.values(Command).map(command => [command, [0]])),
  [Command.CASET]: [4],
  [Command.RASET]: [4],
  [Command.VSCRDEF]: [6],
  [Command.MADCTL]: [1],
  [Command.VSCSAD]: [2],
  [Command.COLMOD]: [1],
  [Command.DISCTRL]: [],
}
const MADCTL = { MY: 0x80, MX: 0x40, MV: 0x20, ML: 0x10, BGR: 0x08 } as const
/** Marks memory that still holds its power-on noise. */
const UNWRITTEN = 1 << 24

const noise = (at: number): number => (Math.imul(at * at + 1, 0x9e3779b1) >>> 8) | UNWRITTEN
const hex = (byte: number): string => `0x${byte.toString(16).padStart(2, "0")}`

export class Panel {
  readonly width: number
  readonly height: number
  readonly facts: ControllerFacts
  /** Rises whenever the picture may have changed. */
  revision = 0
  /** Where a wrong setting in the self-test is no fault: drop pixels outside the memory, and show bad scrolling as noise. */
  clipsWindows = false

  private readonly glass: Glass
  private readonly columns: number
  private readonly rows: number
  private readonly memory: Int32Array
  private scrolling!: Scrolling
  private inReset = false
  private busyUntil = 0
  private sleepChangedAt = 0
  private asleep = true
  private displayOn = false
  private inversion = false
  private madctl = 0
  private bytesPerPixel = 3
  private scan = 0
  private window = { left: 0, right: 0, top: 0, bottom: 0 }
  private x = 0
  private y = 0
  private command?: number
  private parameters: number[] = []
  private pixel = 0
  private pixelBytes = 0

  constructor(private readonly module: PanelModule) {
    this.facts = CONTROLLER_FACTS[module.controller]
    this.glass = glassOf(module)
    const { isLandscape, x, y } = this.glass
    this.width = x.glass
    this.height = y.glass
    this.columns = isLandscape ? x.memory : y.memory
    this.rows = isLandscape ? y.memory : x.memory
    this.memory = new Int32Array(this.columns * this.rows).map((_, at) => noise(at))
    this.reset(0)
  }

  get showing(): boolean {
    return this.displayOn && !this.asleep
  }

  get isScrolling(): boolean {
    return this.scrolling.isOn
  }

  private fail(message: string): never {
    throw new DeviceFault(`${this.module.controller}: ${message}`)
  }

  private reset(nowMs: number): void {
    this.busyUntil = nowMs + this.facts.busyMs
    this.sleepChangedAt = nowMs
    this.asleep = true
    this.displayOn = this.inversion = false
    this.madctl = this.scan = 0
    this.bytesPerPixel = 3
    this.scrolling = new Scrolling(this.rows)
    this.window = { left: 0, right: this.columns - 1, top: 0, bottom: this.rows - 1 }
    this.command = undefined
    this.revision++
  }

  setResetLine(high: boolean, nowMs: number): void {
    if (!high || this.inReset) this.reset(nowMs)
    this.inReset = !high
  }

  /** Bytes clocked in while chip select is low. */
  receive(bytes: Uint8Array, isData: boolean, nowMs: number): void {
    if (this.inReset) this.fail("bytes were sent while reset was held low")
    if (!isData) for (const byte of bytes) this.begin(byte, nowMs)
    else if (this.command === Command.RAMWR) this.writePixels(bytes)
    else for (const byte of bytes) this.addParameter(byte)
  }

  private counts(command: number): number[] {
    return this.facts.tuning[command] ?? PARAMETERS[command] ?? []
  }

  private begin(command: number, nowMs: number): void {
    if (nowMs < this.busyUntil)
      this.fail(`command ${hex(command)} came ${(this.busyUntil - nowMs).toFixed(1)} ms too soon`)
    if (this.pixelBytes) this.fail("a memory write ended inside a pixel")
    if (this.command !== undefined && !this.counts(this.command).includes(this.parameters.length))
      this.fail(`command ${hex(this.command)} ended after ${this.parameters.length} parameters`)
    if (!this.counts(command).length) this.fail(`command ${hex(command)} is unknown`)
    this.command = command
    this.parameters = []
    this.revision++

    if (command === Command.SWRESET) this.reset(nowMs)
    else if (command === Command.SLPIN || command === Command.SLPOUT)
      this.setAsleep(command === Command.SLPIN, nowMs)
    else if (command === Command.INVOFF || command === Command.INVON)
      this.inversion = command === Command.INVON
    else if (command === Command.DISPOFF || command === Command.DISPON)
      this.displayOn = command === Command.DISPON
    else if (command === Command.NORON) this.scrolling.leave()
    else if (command === Command.RAMWR) this.startWrite()
  }

  private setAsleep(asleep: boolean, nowMs: number): void {
    if (asleep === this.asleep) return
    if (nowMs - this.sleepChangedAt < SLEEP_SETTLE_MS)
      this.fail(
        `sleep-${asleep ? "in" : "out"} came within ${SLEEP_SETTLE_MS} ms of a reset or a change of sleep`,
      )
    this.asleep = asleep
    this.sleepChangedAt = nowMs
    this.busyUntil = nowMs + this.facts.busyMs
  }

  private addParameter(byte: number): void {
    const { command, parameters } = this
    if (command === undefined) this.fail("data came before any command")
    if (parameters.push(byte) > Math.max(...this.counts(command)))
      this.fail(`command ${hex(command)} got too many parameters`)

    if (command === Command.MADCTL) this.madctl = byte
    else if (command === Command.VSCRDEF || command === Command.VSCSAD) this.scroll(command)
    else if (command === Command.DISCTRL && parameters.length === 2) this.scan = byte
    else if (command === Command.COLMOD) {
      if ((byte & 7) !== 5 && (byte & 7) !== 6)
        this.fail(`colour mode ${hex(byte)} is neither 16 nor 18 bits`)
      this.bytesPerPixel = (byte & 7) - 3
    } else if ((command === Command.CASET || command === Command.RASET) && parameters.length === 4) {
      const first = (parameters[0] << 8) | parameters[1]
      const last = (parameters[2] << 8) | parameters[3]
      if (first > last) this.fail(`a window runs backwards, from ${first} to ${last}`)
      Object.assign(
        this.window,
        command === Command.CASET ? { left: first, right: last } : { top: first, bottom: last },
      )
    }
  }

  private scroll(command: number): void {
    const { parameters, scrolling } = this
    if (!this.counts(command).includes(parameters.length) || this.module.scrolling === "off") return
    const word = (index: number): number => (parameters[index * 2] << 8) | parameters[index * 2 + 1]
    if (command === Command.VSCRDEF) scrolling.define(word(0), word(1), word(2))
    else scrolling.startAt(word(0))
    this.revision++
    if (scrolling.fault && !this.clipsWindows) this.fail(scrolling.fault)
  }

  private startWrite(): void {
    const { left, right, top, bottom } = this.window
    const [across, down] = this.madctl & MADCTL.MV ? [this.rows, this.columns] : [this.columns, this.rows]
    if ((right >= across || bottom >= down) && !this.clipsWindows)
      this.fail(`a window reaches (${right}, ${bottom}), outside the ${across}x${down} memory`)
    this.x = left
    this.y = top
  }

  private writePixels(bytes: Uint8Array): void {
    const { columns, rows, madctl, memory, bytesPerPixel } = this
    const { left, right, bottom } = this.window
    let { x, y, pixel, pixelBytes } = this
    for (let i = 0; i < bytes.length; i++) {
      pixel = (pixel << 8) | bytes[i]
      if (++pixelBytes < bytesPerPixel) continue
      if (y > bottom) this.fail("more pixels were sent than the window holds")
      let column = madctl & MADCTL.MV ? y : x
      let row = madctl & MADCTL.MV ? x : y
      if (column < columns && row < rows) {
        if (madctl & MADCTL.MX) column = columns - 1 - column
        if (madctl & MADCTL.MY) row = rows - 1 - row
        memory[row * columns + column] = bytesPerPixel === 2 ? from565(pixel) : from666(pixel)
      }
      pixel = pixelBytes = 0
      if (++x > right) {
        x = left
        y++
      }
    }
    Object.assign(this, { x, y, pixel, pixelBytes })
    this.revision++
  }

  /** Visits the memory under each pixel of the glass, in reading order as the player holds it. */
  private scanGlass(visit: (value: number, index: number) => void): void {
    const { width, height, columns, rows, memory } = this
    const { turned = false, mirrored = false } = this.module
    const { isLandscape, x: across, y: down } = this.glass
    // A portrait module lies on its side, with its first row on the left and its first column at the bottom.
    const fromRight = turned !== mirrored
    const fromBottom = turned === isLandscape
    const flipRows = (isLandscape ? fromBottom : fromRight) !== !!(this.scan & 0x40)
    const flipSources = this.facts.mirrored !== !!(this.scan & 0x20)
    const flipColumns = (isLandscape ? fromRight : fromBottom) !== flipSources
    const countsFromEnd = !!(this.madctl & MADCTL.ML) !== (this.module.scrolling === "reversed")
    const shownLines = this.scrolling.shownLines(countsFromEnd)
    for (let y = 0; y < height; y++)
      for (let x = 0; x < width; x++) {
        const column = isLandscape ? across.offset + x : down.offset + y
        const row = isLandscape ? down.offset + y : across.offset + x
        const line = shownLines[flipRows ? rows - 1 - row : row]
        const source = flipColumns ? columns - 1 - column : column
        const index = y * width + x
        visit(line === undefined ? noise(index) : memory[line * columns + source], index)
      }
  }

  /** Whether any of the glass lies over memory that was never written. */
  holdsNoise(): boolean {
    let marks = 0
    this.scanGlass(value => (marks |= value & UNWRITTEN))
    return marks !== 0
  }

  /** What the player sees, with the backlight at `light` (0 to 1). */
  picture(light = 1): Picture {
    const rgba = new Uint8ClampedArray(this.width * this.height * 4)
    const negative = this.inversion !== !!this.module.inverted ? 0xffffff : 0
    const red = !!(this.madctl & MADCTL.BGR) !== !!this.module.bgr ? 0 : 16
    // Glass that is not driven lets the light through, unless it is IPS glass.
    const blank = this.module.inverted ? 0 : 0xffffff
    const { showing } = this
    this.scanGlass((value, index) => {
      const colour = showing ? value ^ negative : blank
      rgba[index * 4] = ((colour >> red) & 0xff) * light
      rgba[index * 4 + 1] = ((colour >> 8) & 0xff) * light
      rgba[index * 4 + 2] = ((colour >> (16 - red)) & 0xff) * light
      rgba[index * 4 + 3] = 0xff
    })
    return { width: this.width, height: this.height, rgba }
  }
}

/** RGB565 as 0xRRGGBB, each channel stretched to its full range. */
export function from565(pixel: number): number {
  const high = ((pixel & 0xf800) << 8) | ((pixel & 0x7e0) << 5) | ((pixel & 0x1f) << 3)
  return high | ((high >> 5) & 0x070007) | ((high >> 6) & 0x000300)
}

export function to565(red: number, green: number, blue: number): number {
  return ((red >> 3) << 11) | ((green >> 2) << 5) | (blue >> 3)
}

function from666(pixel: number): number {
  return (pixel & 0xfcfcfc) | ((pixel >> 6) & 0x030303)
}
