// A photo under a square frame: moved by dragging or the arrow keys, zoomed by pinch, wheel, + and -, or a slider.
import { cropAround, MAX_ZOOM, zoomOf, type Crop, type Size } from "./crop.ts"

/** The frame's share of the canvas. The rest shows, dimmed, what is cut off. */
const FRAME = 0.8
/** A key moves the square by this share of its side. */
const KEY_STEP = 0.05
const ZOOM_STEP = 1.1

/** Steps across and down, and the factor of the zoom. */
const KEYS: Record<string, [number, number, number]> = {
  ArrowLeft: [-KEY_STEP, 0, 1],
  ArrowRight: [KEY_STEP, 0, 1],
  ArrowUp: [0, -KEY_STEP, 1],
  ArrowDown: [0, KEY_STEP, 1],
  "+": [0, 0, ZOOM_STEP],
  "=": [0, 0, ZOOM_STEP],
  "-": [0, 0, 1 / ZOOM_STEP],
}

export class Cropper {
  crop: Crop
  onChange?: () => void
  private readonly fingers = new Map<number, PointerEvent>()

  /** `picture` is the photo, perhaps scaled down from `size`. */
  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly slider: HTMLInputElement,
    private readonly picture: ImageBitmap,
    private readonly size: Size,
  ) {
    this.crop = cropAround(size, size.width / 2, size.height / 2, 1)
    slider.max = String(MAX_ZOOM)
    slider.oninput = () => this.move(0, 0, slider.valueAsNumber / zoomOf(size, this.crop))
    canvas.onpointerdown = event => {
      canvas.setPointerCapture(event.pointerId)
      this.fingers.set(event.pointerId, event)
    }
    canvas.onpointermove = event => this.drag(event)
    canvas.onpointerup = canvas.onpointercancel = ({ pointerId }) => this.fingers.delete(pointerId)
    canvas.onwheel = event => {
      event.preventDefault()
      this.move(0, 0, ZOOM_STEP ** -Math.sign(event.deltaY))
    }
    canvas.onkeydown = event => {
      if (!(event.key in KEYS) || event.ctrlKey || event.metaKey || event.altKey) return
      event.preventDefault()
      this.move(...KEYS[event.key])
    }
    this.draw()
  }

  private drag(now: PointerEvent): void {
    const before = this.fingers.get(now.pointerId)
    if (!before) return
    const other = [...this.fingers.values()].find(finger => finger !== before)
    this.fingers.set(now.pointerId, now)
    const spread = ({ x, y }: PointerEvent): number => (other && Math.hypot(x - other.x, y - other.y)) || 1
    const scale = this.canvas.clientWidth * FRAME * this.fingers.size
    this.move((before.x - now.x) / scale, (before.y - now.y) / scale, spread(now) / spread(before))
  }

  /** `across` and `down` are shares of the square's side. */
  private move(across: number, down: number, factor: number): void {
    const { left, top, side } = this.crop
    const zoom = zoomOf(this.size, this.crop) * factor
    this.crop = cropAround(this.size, left + side * (0.5 + across), top + side * (0.5 + down), zoom)
    this.slider.valueAsNumber = zoomOf(this.size, this.crop)
    this.draw()
    this.onChange?.()
  }

  private draw(): void {
    const { canvas, crop, size } = this
    const pen = canvas.getContext("2d")!
    const frame = canvas.width * FRAME
    const margin = (canvas.width - frame) / 2
    const scale = frame / crop.side
    pen.clearRect(0, 0, canvas.width, canvas.height)
    pen.imageSmoothingEnabled = scale < 4
    const [x, y] = [margin - crop.left * scale, margin - crop.top * scale]
    pen.drawImage(this.picture, x, y, size.width * scale, size.height * scale)
    pen.lineWidth = margin
    pen.strokeStyle = "#10131fb0"
    pen.strokeRect(margin / 2, margin / 2, frame + margin, frame + margin)
    pen.lineWidth = 4
    pen.strokeStyle = "#ffc247"
    pen.strokeRect(margin - 2, margin - 2, frame + 4, frame + 4)
  }
}
