// The panel's picture on the canvas, at a whole number of the display's own pixels to each of its pixels.
import { CANVAS_HEIGHT, CANVAS_WIDTH } from "../../formats.ts"
import type { Wiring } from "../../virtual/board.ts"
import { glassOf } from "../../virtual/glass.ts"
import type { Handheld } from "../../virtual/handheld.ts"
import { byId } from "./dom.ts"

const MAX_CSS_WIDTH = 960
/** A monitor is not dimmed as a backlight is: by this power of the light, the lowest setting keeps 71%. */
const DIMMING = 1 / 8

export class Screen {
  readonly canvas = byId<HTMLCanvasElement>("screen")
  private readonly context = this.canvas.getContext("2d", { alpha: false })!
  private shown?: { handheld?: Handheld; revision?: number; backlight?: number }

  constructor(wiring: Wiring) {
    const { x, y } = glassOf(wiring.panel)
    this.canvas.width = x.glass
    this.canvas.height = y.glass
    new ResizeObserver(() => this.fit()).observe(byId("stage"))
    this.fitToPixelRatio()
  }

  show(handheld?: Handheld): void {
    const { shown, context, canvas } = this
    const [revision, backlight] = [handheld?.panel.revision, handheld?.backlight]
    if (shown && shown.handheld === handheld && shown.revision === revision && shown.backlight === backlight)
      return
    this.shown = { handheld, revision, backlight }
    byId("device").classList.toggle("asleep", !!handheld && !handheld.panel.showing)
    const picture = handheld?.panel.picture(handheld.backlight ** DIMMING)
    if (picture) context.putImageData(new ImageData(picture.rgba, canvas.width), 0, 0)
    else context.fillRect(0, 0, canvas.width, canvas.height)
  }

  /** A move to another monitor changes the ratio with no resize. */
  private fitToPixelRatio(): void {
    this.fit()
    const ratio = matchMedia(`(resolution: ${devicePixelRatio}dppx)`)
    ratio.addEventListener("change", () => this.fitToPixelRatio(), { once: true })
  }

  /** Tries each scale from the largest down, which leaves the shape of the case to the style sheet. */
  private fit(): void {
    const { width, height, style } = this.canvas
    const [stage, device] = [byId("stage"), byId("device")]
    const gameScale = Math.floor(Math.min(width / CANVAS_WIDTH, height / CANVAS_HEIGHT))
    for (let scale = Math.ceil((MAX_CSS_WIDTH * devicePixelRatio) / width); scale >= 1; scale--) {
      style.width = `${(width * scale) / devicePixelRatio}px`
      style.height = `${(height * scale) / devicePixelRatio}px`
      device.style.setProperty("--game-pixel", `${(gameScale * scale) / devicePixelRatio}px`)
      if (device.offsetWidth <= stage.clientWidth && device.offsetHeight <= stage.clientHeight) return
    }
  }
}
