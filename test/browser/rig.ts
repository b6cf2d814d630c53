// The page beside a twin in Node, on one stepped clock and one seed. The twin is told which keys are
// down and the page has to work that out, so equal pictures prove the page right, whatever the art is.
import assert from "node:assert/strict"
import type { TestContext } from "node:test"
import type { BrowserContextOptions, Page } from "playwright-core"
import { buildFirmware } from "../../tools/compile/build.ts"
import { loadRuntime } from "../../tools/compile/runtime.ts"
import { sha256 } from "../../tools/disk/files.ts"
import { Machine } from "../../tools/web/page/machine.ts"
import type { Key } from "../../tools/virtual/board.ts"
import { canvasHash, newPage } from "./browser.ts"
import { hostSite } from "./site.ts"

export const SEED = 7
const FRAME_MS = 50
/** From the welcome screen into a game of 2048. */
export const START_GAME: Key[] = ["a", "a", "a", "a"]

export const [firmware, runtime] = await Promise.all([buildFirmware(), loadRuntime()])

declare const nextFrame: (ms: number) => void

export function newTwin({ board, image, config } = firmware): Machine {
  const twin = new Machine({ runtime, wiring: board.wiring, image, config })
  twin.onFault = assert.ifError
  twin.powerOn(SEED)
  return twin
}

function takeOverClockAndSeed(seed: number): void {
  let waiting: FrameRequestCallback[] = []
  let nowMs = 0
  Object.assign(crypto, { getRandomValues: (words: Uint32Array) => words.fill(seed) })
  Object.assign(window, {
    requestAnimationFrame: (callback: FrameRequestCallback) => waiting.push(callback),
    nextFrame: (ms: number) => {
      const due = waiting
      waiting = []
      nowMs += ms
      for (const callback of due) callback(nowMs)
    },
  })
}

export class Rig {
  private constructor(
    readonly page: Page,
    public twin: Machine,
  ) {}

  /** `prepare` runs in the page before the page's own script. */
  static async open(
    t: TestContext,
    options?: BrowserContextOptions,
    prepare?: () => void,
    twin = newTwin(),
  ): Promise<Rig> {
    const url = await hostSite()
    const rig = new Rig(await newPage(t, url, options), twin)
    await rig.page.context().addInitScript(takeOverClockAndSeed, SEED)
    if (prepare) await rig.page.addInitScript(prepare)
    await rig.page.goto(url)
    await rig.started()
    return rig
  }

  async started(): Promise<void> {
    await this.page.locator("canvas").waitFor()
    await this.page.evaluate(() => nextFrame(0))
    this.twin.advance(0)
    await this.pass(300)
  }

  /** Lets time pass for both, with `keys` down on the twin. */
  async pass(ms: number, ...keys: Key[]): Promise<void> {
    const frames = Array<number>(ms / FRAME_MS).fill(FRAME_MS)
    await this.page.evaluate(frames => frames.forEach(ms => nextFrame(ms)), frames)
    this.twin.hold(new Set(keys))
    for (const frame of frames) this.twin.advance(frame)
  }

  /** Taps keys on the keyboard with no time between down and up. */
  async tap(...keys: Key[]): Promise<void> {
    for (const key of keys) {
      await this.page.keyboard.press(CODES[key])
      this.twin.hold(new Set([key]))
      await this.pass(400)
    }
  }

  /** Asserts that the canvas shows what the twin does, and returns the picture's hash. */
  async check(what: string): Promise<string> {
    const hash = await canvasHash(this.page)
    assert.equal(hash, sha256(new Uint8Array(this.twin.handheld!.picture().rgba.buffer)), what)
    return hash
  }

  heldKeys(): Promise<string[]> {
    return this.page
      .locator(".held")
      .evaluateAll(buttons => buttons.map(button => button.dataset.key!).sort())
  }
}

export const CODES: Record<Key, string> = {
  up: "ArrowUp",
  down: "ArrowDown",
  left: "ArrowLeft",
  right: "ArrowRight",
  a: "KeyZ",
  b: "KeyX",
  menu: "Escape",
}
