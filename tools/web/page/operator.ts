// Works the handheld's buttons for the player. It runs device time on at once, as a closing page cannot wait.
import { hasKey, type Key } from "../../virtual/board.ts"
import type { Handheld } from "../../virtual/handheld.ts"
import type { Contacts } from "./input/contacts.ts"
import type { Scene } from "./scene.ts"

const SLICE_MS = 10
/** A choice in a menu has been stored, and has led to its next screen, by now. */
const ANSWER_MS = 1000
/** Far longer than Erase all takes with every record in use. */
const ERASE_MS = 120_000
/** Longer than the A+B hold with its save, and than a finished game lingers. */
const HOLD_MS = 2500
/** A game that is just starting ignores the keys that are down, so one hold may not do. */
const PAUSE_TRIES = 3
/** The game must take a step with A and B up, or it counts the player's last press into the hold. */
const CLEAR_FRAMES = 3

export class Operator {
  constructor(
    private readonly handheld: Handheld,
    private readonly contacts: Contacts,
    readonly scene: Scene,
  ) {}

  /** Lets go of every key and pauses the game, if there is one. Its save is then in flash. */
  pause(): void {
    for (let tries = 0; tries < PAUSE_TRIES; tries++) {
      // A press that is still on its way may start a game, or resume one.
      this.settle()
      if (!this.scene.playing) return
      this.holdPauseKeys()
    }
  }

  /** Makes ready for a power cut. A name that is being entered is filed as it stands. */
  finish(): void {
    this.pause()
    if (this.scene.name) this.tap("a")
  }

  /** Lets go of every key, and runs until a game is in play or the menus have done all that was asked. */
  settle(): void {
    const { scene } = this
    this.finishPresses()
    this.runUntil(this.contacts.pressedAtMs + ANSWER_MS, () => scene.playing)
    this.runUntil(this.handheld.nowMs + ERASE_MS, () => !scene.erasing)
  }

  /** Presses a key in a menu, and waits for the menu's answer. */
  tap(key: Key): void {
    const { revision } = this.scene
    this.contacts.set(new Set([key]))
    this.finishPresses()
    this.runUntil(this.handheld.nowMs + ANSWER_MS, () => this.scene.revision !== revision)
  }

  /** Lets go of every key, and gives the firmware the presses that are still queued. */
  private finishPresses(): void {
    this.contacts.set(new Set())
    this.runUntil(this.contacts.restsAtMs)
  }

  private holdPauseKeys(): void {
    const { handheld, scene } = this
    const keys: Key[] = hasKey(handheld.wiring, "menu") ? ["menu"] : ["a", "b"]
    if (keys.length > 1) this.runFrames(CLEAR_FRAMES)
    if (!scene.playing) return
    // Both at one instant, so that the game gets neither.
    const setAll = (closed: boolean): void => keys.forEach(key => handheld.setKey(key, closed))
    setAll(true)
    // If the game was ending anyway, its next screen must not take these keys for an answer.
    scene.onChange = () => scene.playing || setAll(false)
    this.runUntil(handheld.nowMs + HOLD_MS, () => !scene.playing)
    scene.onChange = undefined
    setAll(false)
    handheld.run(4 * SLICE_MS)
  }

  private runFrames(count: number): void {
    this.handheld.onFrame = () => count--
    this.runUntil(this.handheld.nowMs + ANSWER_MS, () => count <= 0)
    this.handheld.onFrame = undefined
  }

  private runUntil(endMs: number, isDone = (): boolean => false): void {
    while (this.handheld.nowMs < endMs && !isDone()) this.handheld.run(SLICE_MS)
  }
}
