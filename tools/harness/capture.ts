// Screenshots and recordings of the panel.
import sharp from "sharp"
import { UserError } from "../terminal/errors.ts"
import type { Handheld } from "../virtual/handheld.ts"
import type { Picture } from "../virtual/panel.ts"

const GIF_FRAME_MS = 40
/** About two minutes of constant motion. Frames are held raw until the end. */
const MAX_GIF_FRAMES = 3000
/** How long a viewer shows one GIF frame at most. */
const MAX_DELAY_MS = 60_000

const bytesOf = ({ rgba }: Picture): Buffer => Buffer.from(rgba.buffer)

export function toPng(picture: Picture): Promise<Buffer> {
  const { width, height } = picture
  return sharp(bytesOf(picture), { raw: { width, height, channels: 4 } })
    .removeAlpha()
    .png()
    .toBuffer()
}

export class Recorder {
  private readonly frames: { picture: Picture; ms: number }[] = []
  private seen = ""

  /** Runs `handheld` for `ms`, looking at it between ticks. */
  run(handheld: Handheld, ms: number): void {
    for (const endMs = handheld.nowMs + ms; handheld.nowMs < endMs - 1e-6;) {
      const startMs = handheld.nowMs
      handheld.run(Math.min(GIF_FRAME_MS, endMs - startMs))
      this.look(handheld)
      this.frames.at(-1)!.ms += handheld.nowMs - startMs
    }
  }

  look(handheld: Handheld): void {
    const state = `${handheld.panel.revision} ${handheld.backlight}`
    if (state === this.seen) return
    this.seen = state
    if (this.frames.push({ picture: handheld.picture(), ms: 0 }) > MAX_GIF_FRAMES)
      throw new UserError(`The GIF would have over ${MAX_GIF_FRAMES} frames. Record a shorter script.`)
  }

  toGif(): Promise<Buffer> {
    const { width, height } = this.frames[0].picture
    const raw = { width, height: height * this.frames.length, channels: 4 as const, pageHeight: height }
    const delay = this.frames.map(({ ms }) => Math.min(MAX_DELAY_MS, Math.max(20, Math.round(ms / 10) * 10)))
    return sharp(Buffer.concat(this.frames.map(({ picture }) => bytesOf(picture))), {
      raw,
      limitInputPixels: false,
    })
      .gif({ delay, dither: 0, effort: 1 })
      .toBuffer()
  }
}
