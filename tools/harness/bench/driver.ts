// Plays on a virtual handheld, and sorts what it measures.
import { CANVAS_HEIGHT, CANVAS_WIDTH, COUNTDOWN_STEPS, STEP_MS } from "../../formats.ts"
import { panelSize } from "../../project/boards/panel.ts"
import { keysToPlace } from "../launcher.ts"
import { Screen } from "../screen.ts"
import { waitForBoot } from "../script.ts"
import { hasKey, type Key } from "../../virtual/board.ts"
import type { Frame, Handheld } from "../../virtual/handheld.ts"
import { whereabouts } from "../../virtual/screen-log.ts"
import { readStore } from "../../virtual/store.ts"
import { isAt, type MenuItem, type Spot } from "./menus.ts"

export class Samples {
  /** Of frames in play that sent pixels. */
  frameMs: number[] = []
  spiBytes: number[] = []
  pressMs: number[] = []
  /** Changes of screen, with what brought each about. */
  changes: [what: string, ms: number][] = []
  /** The mean frame time of each still screen, and all bytes sent while one stood. */
  stillMs: number[] = []
  stillBytes = 0

  /** Where every frame is a whole screen, one is no sign of a page turn. */
  constructor(readonly wholeScreens = false) {}
}

/** Has no common measure with the step, so presses fall on every phase of the frame. */
const PHASE_STRIDE_MS = 7.3
const CHANGE_WINDOW_MS = 500

export class Driver {
  private phaseMs = 0
  private frames: Frame[] = []
  /** Presses that the firmware has read, with the frame that acts on each. */
  private seen: { pressedMs: number; seenMs: number; frame: number }[] = []

  constructor(
    readonly handheld: Handheld,
    private readonly samples: Samples,
    /** Outside play, the driver waits this much longer for a screen. In play it keeps a player's pace. */
    private readonly slowdown: number,
    /** Told when play starts and ends. */
    private readonly onPlay: (playing: boolean) => void = () => {},
  ) {
    waitForBoot(handheld)
    handheld.onFrame = frame => this.frames.push(frame)
    handheld.onPressSeen = (pressedMs, sending) =>
      this.seen.push({ pressedMs, seenMs: handheld.nowMs, frame: this.frames.length + +sending })
  }

  private record(work: () => void): void {
    this.frames = []
    this.seen = []
    work()
  }

  wait(ms: number): void {
    this.handheld.run(ms)
  }

  tap(key: Key, downMs = 50, upMs = 50): void {
    this.phaseMs = (this.phaseMs + PHASE_STRIDE_MS) % STEP_MS
    const delayMs = (this.phaseMs + STEP_MS - (this.handheld.nowMs % STEP_MS)) % STEP_MS
    this.handheld.setKey(key, true, delayMs)
    this.handheld.setKey(key, false, delayMs + downMs)
    this.wait(delayMs + downMs + upMs)
  }

  /** A tap in a menu, and the time that its screen needs. */
  navigate(key: Key, settleMs: number): void {
    this.tap(key, 50, settleMs * this.slowdown)
  }

  /** A frame that sends this much has sent about a whole screen. */
  private get screenBytes(): number {
    const { scale } = panelSize(this.handheld.wiring.panel)
    return CANVAS_WIDTH * CANVAS_HEIGHT * scale * scale * 1.9
  }

  get screen(): Screen {
    return new Screen(this.handheld.panel.picture())
  }

  /** Moves the launcher's cursor to a game, or past the last one to the settings. */
  pointInLauncher(place: number, settleMs: number): void {
    for (const key of keysToPlace(this.handheld, place)) this.navigate(key, settleMs)
  }

  /** Moves a menu's cursor to an item. */
  point(item: MenuItem): void {
    for (let tries = 0; !isAt(whereabouts(this.handheld.log), item); tries++) {
      if (tries > 6) throw new Error(`the benchmark found no "${item.what}" in its menu`)
      this.navigate("down", 150)
    }
  }

  private addChange(what: string, fromMs: number): void {
    const biggest = this.frames.reduce((most, frame) => (frame.spiBytes > most.spiBytes ? frame : most))
    if (!biggest.lastPixelsMs) throw new Error(`the benchmark's step "${what}" changed nothing on the screen`)
    this.samples.changes.push([what, biggest.lastPixelsMs - fromMs])
  }

  /** A press that brings the `expected` screen, timed from when it is read to that screen's last pixel. */
  change(what: string, key: Key, expected: Spot): void {
    this.record(() => this.navigate(key, CHANGE_WINDOW_MS))
    this.addChange(what, this.seen[0].seenMs)
    const now = whereabouts(this.handheld.log)
    if (!isAt(now, expected))
      throw new Error(
        `the benchmark's step "${what}" led to ${JSON.stringify(now)}, not ${JSON.stringify(expected)}`,
      )
  }

  choose(item: MenuItem, expected: Spot): void {
    this.point(item)
    this.change(item.what, "a", expected)
  }

  /** Pauses the game `id`, unless that has just ended, which takes its save away. */
  pause(id: string): boolean {
    const { handheld } = this
    const keys: Key[] = hasKey(handheld.wiring, "menu") ? ["menu"] : ["a", "b"]
    // The chord takes effect in its 25th step.
    const delayMs = keys.length > 1 ? 24 * STEP_MS : 0
    this.record(() => {
      for (const key of keys) {
        handheld.setKey(key, true)
        handheld.setKey(key, false, delayMs + 60)
      }
      this.wait(delayMs + CHANGE_WINDOW_MS * this.slowdown)
    })
    if (!readStore(handheld.flash())!.records.has(id)) return false
    this.addChange("pause", this.seen[0].seenMs + delayMs)
    return true
  }

  /** Leaves the pause menu, and waits only as long as the redraw and the countdown take, since the game is moving from then on. */
  resume(): void {
    const { handheld } = this
    const redrawn = handheld.spiBytes + this.screenBytes
    this.tap("a", 30, 0)
    for (let waitedMs = 0; handheld.spiBytes < redrawn; waitedMs += 10) {
      if (waitedMs > 2000 * this.slowdown) throw new Error("the benchmark's game did not resume")
      this.wait(10)
    }
    this.wait(COUNTDOWN_STEPS * STEP_MS + 20)
  }

  /** Takes each whole screen that is sent during `work` for a change of screen. */
  wholeScreens(what: string, work: () => void): void {
    this.record(work)
    for (const { spiBytes, busyMs } of this.frames)
      if (spiBytes >= this.screenBytes) this.samples.changes.push([what, busyMs])
  }

  still(): void {
    this.wait(600 * this.slowdown)
    this.record(() => this.wait(2000))
    this.samples.stillMs.push(this.frames.reduce((sum, { busyMs }) => sum + busyMs, 0) / this.frames.length)
    this.samples.stillBytes += this.frames.reduce((sum, { spiBytes }) => sum + spiBytes, 0)
  }

  /**
   * Measures the frames and presses of `work`. Where things move by themselves, the first pixels of a frame
   * may not be the press's own, so its last are timed; and a write to flash means that play has stopped.
   */
  play(realTime: boolean, work: (isOver: () => boolean) => void): boolean {
    const { samples, handheld } = this
    let endFrame = Infinity
    handheld.onFlashWrite = () => realTime && (endFrame = Math.min(endFrame, this.frames.length))
    this.onPlay(true)
    this.record(() => work(() => endFrame < Infinity))
    this.onPlay(false)
    handheld.onFlashWrite = undefined
    const frames = this.frames.slice(0, endFrame).map(frame => {
      if (realTime || samples.wholeScreens || frame.spiBytes < this.screenBytes) return frame
      samples.changes.push(["page turn", frame.busyMs])
      return { ...frame, firstPixelsMs: undefined, lastPixelsMs: undefined }
    })
    for (const { busyMs, spiBytes } of frames.filter(frame => frame.lastPixelsMs)) {
      samples.frameMs.push(busyMs)
      samples.spiBytes.push(spiBytes)
    }
    for (const { pressedMs, frame } of this.seen) {
      const shownMs = realTime ? frames[frame]?.lastPixelsMs : frames[frame]?.firstPixelsMs
      if (shownMs) samples.pressMs.push(shownMs - pressedMs)
    }
    return endFrame === Infinity
  }
}
