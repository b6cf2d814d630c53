// The buzzer: one square wave at a time.
import type { Tone } from "../../virtual/services.ts"

const VOLUME = 0.04
/** Tones arrive in bursts, once a browser frame. Playing them a little late keeps their rhythm. */
const LEAD_S = 0.03
const MAX_LEAD_S = 0.15

export class Speaker {
  muted = false
  private output?: GainNode
  private playing?: { oscillator: OscillatorNode; endS: number }
  /** The audio clock less the device's. */
  private offsetS = -Infinity

  constructor() {
    for (const type of ["keydown", "pointerdown", "pointerup"])
      addEventListener(type, () => this.wake(), true)
  }

  play({ atMs, hertz, durationMs, duty }: Tone): void {
    const context = this.output?.context
    if (this.muted || context?.state !== "running") return
    const leadS = atMs / 1000 + this.offsetS - context.currentTime
    if (leadS < 0 || leadS > MAX_LEAD_S) this.offsetS = context.currentTime + LEAD_S - atMs / 1000
    const startS = atMs / 1000 + this.offsetS
    this.silence(startS)
    if (hertz >= context.sampleRate / 2) return

    const oscillator = new OscillatorNode(context, { type: "square", frequency: hertz })
    this.playing = { oscillator, endS: startS + durationMs / 1000 }
    // A buzzer rings at the pitch of its pulses, the more quietly the shorter they are.
    oscillator.connect(new GainNode(context, { gain: Math.sin(Math.PI * duty) })).connect(this.output!)
    oscillator.start(startS)
    oscillator.stop(this.playing.endS)
  }

  silence(atS = 0): void {
    if (this.playing && atS < this.playing.endS) this.playing.oscillator.stop(atS)
    this.playing = undefined
  }

  /** Browsers allow sound only once the player has touched the page. */
  private wake(): void {
    if (!window.AudioContext || navigator.userActivation?.hasBeenActive === false) return
    if (!this.output) {
      const context = new AudioContext()
      this.output = new GainNode(context, { gain: VOLUME })
      this.output.connect(context.destination)
    }
    ;(this.output.context as AudioContext).resume().catch(() => {})
  }
}
