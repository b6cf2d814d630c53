// The "$panel" of a board file: its schema, its checks, and its part of the generated entry.
import { CANVAS_HEIGHT, CANVAS_WIDTH } from "../../formats.ts"
import { CONTROLLERS, type PanelModule } from "../../virtual/board.ts"
import { CONTROLLER_FACTS } from "../../virtual/controllers.ts"
import { glassOf, MOST_SPARE_PIXELS, type Axis } from "../../virtual/glass.ts"
import { SCROLL_WAYS } from "../../virtual/scrolling.ts"
import { clockFault } from "../../virtual/spi.ts"
import type { BoardFile } from "./board-file.ts"

const DEFAULT_CLOCK_HZ = 26_000_000
/** The self-test steps through this many offsets on each axis. */
const OFFSET_CHOICES = 4
/** The bits of the controllers' MADCTL register. */
const MADCTL = { MY: 0x80, MX: 0x40, MV: 0x20 }

const pixels = (description: string): object => ({ type: "integer", minimum: 0, description })
const flag = (description: string): object => ({ type: "boolean", description })

export const PANEL_SCHEMA = {
  type: "object",
  description: "The display module, as it is mounted.",
  required: ["controller"],
  additionalProperties: false,
  properties: {
    controller: { enum: CONTROLLERS },
    width: pixels("Of the picture, 160 at least. The default is the whole of the controller's memory."),
    height: pixels("Of the picture, 120 at least."),
    offsetX: pixels("The controller's address of the picture's left edge."),
    offsetY: pixels("The controller's address of the picture's top edge."),
    memory: {
      enum: ["portrait", "landscape"],
      description:
        "portrait: a driver that sends by row needs the MV bit for this picture. landscape: it does not. The default is landscape for ili9342 alone.",
    },
    bgr: flag("Its colour filter runs blue, green, red."),
    inverted: flag("It needs inversion switched on, as IPS glass does."),
    resetTellsIps: flag(
      "LCD_RST is pulled up only where the glass is IPS, as in an M5Stack, and the firmware inverts by that. Then inverted only chooses the virtual handheld's glass.",
    ),
    turned: flag("It is mounted half a turn from the usual way."),
    mirrored: flag("Its glass is wired from right to left."),
    scrolling: {
      enum: SCROLL_WAYS,
      description: "The way of scrolling that the self-test shows to be right. The default is normal.",
    },
    clockHz: { type: "integer", minimum: 1_000_000, description: "The SPI clock. The default is 26 MHz." },
    spiMode: { enum: [0, 3], description: "The default is 0, or 3 for a module with no CS pin." },
  },
}

/** The glass in pixels, and how many of them stand for one of the canvas. */
export function panelSize(panel: PanelModule): { width: number; height: number; scale: number } {
  const { x, y } = glassOf(panel)
  const scale = Math.floor(Math.min(x.glass / CANVAS_WIDTH, y.glass / CANVAS_HEIGHT))
  return { width: x.glass, height: y.glass, scale }
}

const spiModeOf = ({ $panel, pins }: BoardFile): number => $panel.spiMode ?? ("LCD_CS" in pins ? 0 : 3)

/** What the schema cannot say. */
export function checkPanel(file: BoardFile, fail: (keys: string[], message: string) => never): void {
  const { $panel: panel, pins, archId } = file
  const { width, height, scale } = panelSize(panel)
  const { x, y } = glassOf(panel)
  if (scale < 1)
    fail(
      ["$panel", width < CANVAS_WIDTH ? "width" : "height"],
      `a panel of ${width}x${height} is too small: the games are drawn at ${CANVAS_WIDTH}x${CANVAS_HEIGHT}, and cannot be shrunk`,
    )
  for (const [size, offset, axis] of [
    ["width", "offsetX", x],
    ["height", "offsetY", y],
  ] as const)
    if (axis.offset + axis.glass > axis.memory)
      fail(
        ["$panel", axis.glass > axis.memory ? size : offset],
        `a ${size} of ${axis.glass} from offset ${axis.offset} reaches past the ${axis.memory} pixels that the ${panel.controller} has that way. See also "memory"`,
      )
  const tooFast = clockFault(archId, pins, panel.controller, panel.clockHz ?? DEFAULT_CLOCK_HZ)
  if (tooFast) fail(["$panel", "clockHz"], tooFast)
  if (panel.resetTellsIps && !("LCD_RST" in pins))
    fail(["$panel", "resetTellsIps"], `"resetTellsIps" needs the pin LCD_RST`)
  if ("LCD_CS" in pins) return
  if (spiModeOf(file) !== 3) fail(["$panel", "spiMode"], `a module with no LCD_CS needs SPI mode 3`)
  if (!("LCD_RST" in pins))
    fail(
      ["pins"],
      `a module with no LCD_CS needs LCD_RST, since only a reset brings it into step with the clock`,
    )
}

/** Glass lies at an end of its memory or in the middle, so those are the offsets that the self-test offers. */
function offsetChoices({ glass, offset, memory }: Axis): number[] {
  const slack = memory - glass
  const isTight = slack <= 2 * MOST_SPARE_PIXELS && offset <= MOST_SPARE_PIXELS
  const likely = isTight ? [0, 1, 2, 3] : [0, slack, Math.floor(slack / 2), Math.ceil(slack / 2), 1]
  return [...new Set([offset, ...likely])].slice(0, OFFSET_CHOICES).sort((a, b) => a - b)
}

/** MADCTL for sending by column. The firmware adds the bits for half a turn and for BGR. */
function memoryOrder(panel: PanelModule): number {
  if (glassOf(panel).isLandscape) return panel.mirrored ? MADCTL.MV | MADCTL.MX : MADCTL.MV
  return panel.mirrored ? MADCTL.MX | MADCTL.MY : MADCTL.MX
}

/** A controller scrolls along its rows, so where those run across the picture, as on an M5Stack, it is of no use. */
function scrollerOf(panel: PanelModule): string | undefined {
  const { rows, mostRows = rows } = CONTROLLER_FACTS[panel.controller]
  const { isLandscape, x } = glassOf(panel)
  if (isLandscape || x.memory > mostRows) return undefined
  const way = { normal: "Normal", reversed: "Reversed", off: "Off" }[panel.scrolling ?? "normal"]
  return `scrollerOf(${rows}, ${mostRows}, ScrollWay.${way})`
}

export function panelEntry(file: BoardFile): { imports: string[]; setUp: string[]; fields: string[] } {
  const panel = file.$panel
  const { width, height, scale } = panelSize(panel)
  const { x, y } = glassOf(panel)
  const [offsetsX, offsetsY] = [offsetChoices(x), offsetChoices(y)]
  const table = (bytes: number[]): string => `hex\`${Buffer.from(bytes).toString("hex")}\``
  const tuning = [
    panel.bgr && "Tuning.Bgr",
    panel.resetTellsIps ? "(isIps ? Tuning.Inverted : Tuning.None)" : panel.inverted && "Tuning.Inverted",
    panel.turned && "Tuning.Turned",
    `${offsetsX.indexOf(x.offset)} * Tuning.OffsetX`,
    `${offsetsY.indexOf(y.offset)} * Tuning.OffsetY`,
  ]
  const glass = `{ width: ${width}, height: ${height}, scale: ${scale}, order: ${memoryOrder(panel)}, offsetsX: ${table(offsetsX)}, offsetsY: ${table(offsetsY)} }`
  const startBus = "LCD_CS" in file.pins ? "startBus" : "startBusWithoutSelect"
  const makeCanvas = scale === 1 ? "plainCanvas" : "doubledCanvas"
  const scroller = scrollerOf(panel)
  const scrollerImports = [
    `import { Scroller, ScrollWay } from "../device/scroller"`,
    `import { HAS_SCROLLING } from "../generated/features"`,
    `import { scrollerOf } from "../hardware/scroll"`,
  ]
  return {
    imports: [
      ...(scroller ? scrollerImports : []),
      `import { Tuning } from "../device/tuning"`,
      `import { ${startBus} } from "../hardware/bus"`,
      `import { ${panel.controller} } from "../hardware/controllers"`,
      ...(panel.resetTellsIps ? [`import { hasIpsGlass } from "../hardware/ips"`] : []),
      `import { setAwake, startPanel } from "../hardware/panel"`,
      `import { ${makeCanvas}, send } from "../hardware/transfer"`,
      `import { release } from "../hardware/window"`,
    ],
    setUp: [
      `const canvas = ${makeCanvas}()`,
      ...(panel.resetTellsIps ? ["const isIps = await hasIpsGlass()"] : []),
      `await ${startBus}(${panel.clockHz ?? DEFAULT_CLOCK_HZ}, ${spiModeOf(file)})`,
      ...(scroller ? ["let scroller: Scroller", `if (HAS_SCROLLING) scroller = ${scroller}`] : []),
    ],
    fields: [
      "canvas",
      `panel: await startPanel(${panel.controller}().setup, ${glass}, ${tuning.filter(Boolean).join(" + ")})`,
      // The compiler cannot take shorthand for an imported name.
      "send: send",
      "finish: release",
      "setAwake: setAwake",
      ...(scroller ? ["scroller"] : []),
    ],
  }
}
