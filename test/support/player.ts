// A player with a virtual handheld: presses pins, reads the panel, and looks into the store.
import assert from "node:assert/strict"
import { buildFirmware } from "../../tools/compile/build.ts"
import { withSourceLines } from "../../tools/compile/debug-info.ts"
import { powerOn } from "../../tools/harness/power-on.ts"
import { loadRuntime } from "../../tools/compile/runtime.ts"
import { COUNTDOWN_STEPS, STEP_MS } from "../../tools/formats.ts"
import { keysToPlace } from "../../tools/harness/launcher.ts"
import { GOLD } from "../../tools/harness/screen.ts"
import { parseScript, pauseStep, playScript, waitForBoot } from "../../tools/harness/script.ts"
import { SESSION_FIELDS } from "../../tools/saves/layouts.ts"
import { decode, decodeStart } from "../../tools/saves/record.ts"
import { readStore } from "../../tools/virtual/store.ts"
import { Screen } from "./screen.ts"

export const COUNTDOWN_MS = COUNTDOWN_STEPS * STEP_MS

export const runtime = await loadRuntime()

/** The launcher's order. */
export const GAMES = ["2048", "blocks", "breakout", "soko", "sliding"]
/** The boards on which every game is played: the default, the fewest buttons, and the largest panel. */
export const PLAY_BOARDS = ["devkit_st7735", "xiaomiao", "odroid_go"]

const builds = new Map()
export function firmwareFor(board = "devkit_st7735") {
  if (!builds.has(board)) builds.set(board, buildFirmware({ board }))
  return builds.get(board)
}

export class Player {
  /** When flash was written, and the tones heard. */
  writes = []
  tones = []

  constructor(firmware, { hold = [], ...options } = {}) {
    this.firmware = firmware
    this.handheld = powerOn(runtime, firmware, options)
    this.handheld.onFlashWrite = () => this.writes.push(this.handheld.nowMs)
    this.handheld.onTone = tone => this.tones.push(tone)
    for (const key of hold) this.handheld.setKey(key, true)
    this.explained(() => waitForBoot(this.handheld))
  }

  explained(work) {
    try {
      work()
    } catch (error) {
      error.message = withSourceLines(error.message, this.firmware.debug)
      throw error
    }
    return this
  }

  /** Plays a key script. `pause` is Menu, or the chord where the board has none. `resume` is A, and the countdown. */
  play(script) {
    const pause = `${pauseStep(this.handheld.wiring)} wait:100`
    return this.explained(() =>
      playScript(
        this.handheld,
        parseScript(script.replaceAll("pause", pause).replaceAll("resume", `a wait:${COUNTDOWN_MS}`)),
      ),
    )
  }

  wait(ms) {
    return this.explained(() => this.handheld.run(ms))
  }

  /** A tap with no pause after it. */
  tap(key, downMs = 40, upMs = 40) {
    this.handheld.setKey(key, true)
    this.handheld.setKey(key, false, downMs)
    return this.wait(downMs + upMs)
  }

  get screen() {
    return new Screen(this.handheld.panel.picture())
  }

  sees(...texts) {
    const { screen } = this
    for (const text of texts) assert.ok(screen.has(text), `the screen does not say "${text}"`)
    return this
  }

  lacks(text) {
    assert.ok(!this.screen.has(text), `the screen says "${text}"`)
    return this
  }

  /** Moves a menu's cursor to an item and presses A. */
  choose(item) {
    for (let tries = 0; !this.screen.selects(item); tries++) {
      assert.ok(tries < 12, `the menu has no "${item}"`)
      this.tap("down", 40, 120)
    }
    return this.play("a wait:100")
  }

  /** From the welcome screen to a game's menu, or to the settings. */
  open(id) {
    const place = id === "settings" ? GAMES.length : GAMES.indexOf(id)
    return this.play(`${keysToPlace(this.play("a").handheld, place).join(" ")} a wait:100`)
  }

  start(id, mode) {
    return this.open(id).choose("New game").choose(mode)
  }

  resume(id) {
    return this.open(id).choose("Continue")
  }

  get records() {
    return readStore(this.handheld.flash()).records
  }

  /** A game's save as it stands in flash: the session's fields, or all of them if its layout is given. */
  saved(id, layout = undefined) {
    const record = this.records.get(id)
    assert.ok(record, `${id} has no save`)
    return layout ? decode(layout, record) : decodeStart(SESSION_FIELDS, record)
  }

  /** Cuts the power and switches on again. */
  powerCycle(options = {}) {
    return new Player(this.firmware, { flash: this.handheld.flash(), seed: 99, ...options })
  }

  /** The frames of the firmware's loop during `work`. */
  frames(work) {
    const frames = []
    this.handheld.onFrame = frame => frames.push(frame)
    work()
    this.handheld.onFrame = undefined
    return frames
  }

  /** Pauses and resumes, which draws everything afresh, and holds that against what was built up before. */
  assertEqualsFullRedraw() {
    // Pausing sends the game's last changes, then the save mark, and only then its menu.
    if (this.screen.showsSaveMark()) this.wait(500)
    let before, after
    this.handheld.onTransfer = () => !before?.showsSaveMark() && (before = this.screen)
    this.play("pause wait:500").sees("Paused")
    this.handheld.onTransfer = undefined
    this.handheld.onFrame = frame => frame.spiBytes && (after ??= this.screen)
    this.tap("a", 40, 200)
    this.handheld.onFrame = undefined
    if (this.screen.at(0, 19) === GOLD) this.wait(COUNTDOWN_MS)
    assert.equal(before.withoutSaveMark().difference(after.withoutSaveMark()), undefined)
    return this
  }
}

export async function switchOn(options = {}) {
  const { board, ...rest } = options
  return new Player(await firmwareFor(board), rest)
}
