// For someone who has just soldered a board: tests the panel, the buttons and the buzzer, and corrects the panel.
import { millis, sleep } from "@devicescript/core"
import { contacts } from "../device/contacts"
import { device } from "../device/device"
import { KEY_COUNT } from "../device/keys"
import { amountOf, isOffset, Tuning, withNext } from "../device/tuning"
import { Align, clear, Colour, fill, paint, text } from "../engine/canvas"
import { logScreen, Screen } from "../engine/core/log"
import { IDLE_LIMIT_STEPS, sleepUntilPress } from "../engine/core/power"
import { present } from "../engine/core/present"
import { LOUDEST } from "../engine/core/settings"
import { playAt } from "../engine/core/voice"
import { READOUT_RISE } from "../engine/draw/readouts"
import { CURSOR } from "../engine/engine.art"
import { fillIn, lines } from "../engine/format"
import { axis, directionOf, idleSteps, Key, pressed, stepKeys } from "../engine/input"
import { nextFrame } from "../engine/loop"
import { saveTuning } from "./panel-record"
import { testScrolling } from "./scroll-test"
import { HAS_SCROLLING, HAS_SELF_TEST } from "../generated/features"
import * as art from "./self-test.art"

const TIMED_FRAMES = 10

const ROW_COUNT = 7
const ROW_HEIGHT = 10 + READOUT_RISE
const TONE_ROW = 0
const LEAVE_ROW = ROW_COUNT - 1
/** The part of the tuning that each row changes. */
const ROW_PARTS = [
  Tuning.None,
  Tuning.Bgr,
  Tuning.Inverted,
  Tuning.OffsetX,
  Tuning.OffsetY,
  Tuning.Turned,
  Tuning.None,
]

// In the order of the keys' bits, as are their sounds in the art file.
const KEY_X = hex`7a 7a 6c 88 88 6c 7a`
const KEY_Y = hex`2a 46 38 38 54 54 62`
const FIRST_KEY_SOUND = art.UP_SOUND
const KEY_SIZE = 13

/** The names of these keys, for the log. */
export function keyNames(keys: number): string {
  const names = lines(art.KEY_NAMES)
  let list = ""
  for (let i = 0; i < KEY_COUNT; i++) {
    if (keys & (1 << i)) list += " " + names[i]
  }
  return list
}

function drawKeys(down: number): void {
  const count = device.hasMenuKey ? KEY_COUNT : KEY_COUNT - 1
  for (let i = 0; i < count; i++) {
    const isDown = (down & (1 << i)) !== 0
    fill(KEY_X[i], KEY_Y[i], KEY_SIZE, KEY_SIZE, isDown ? Colour.Gold : Colour.Slate)
    text(art.KEY_SIGNS[i], KEY_X[i] + 7, KEY_Y[i] + 3, isDown ? Colour.Night : Colour.White, Align.Centre)
  }
}

function valueText(part: Tuning): string {
  if (isOffset(part)) return "" + (device.panel?.offsetOf(part) || 0)
  const amount = amountOf(part, device.panel?.tuning || Tuning.None)
  return lines(part === Tuning.Bgr ? art.COLOUR_ORDERS : art.NO_OR_YES)[amount]
}

function drawRow(row: number, selected: boolean): void {
  const y = 43 + row * ROW_HEIGHT
  const ink = selected ? Colour.White : Colour.Grey
  fill(4, y - 1 - READOUT_RISE, 98, ROW_HEIGHT, selected ? Colour.Slate : Colour.Night)
  if (selected) text(CURSOR, 6, y, Colour.Gold)
  let last: string = art.LAST_ROW
  if (HAS_SCROLLING) last = device.scroller ? art.NEXT_ROW : last
  text(lines(`${art.FIRST_ROW}\n${art.TUNING_ROWS}\n${last}`)[row], 14, y, ink)
  const part = ROW_PARTS[row]
  if (part !== Tuning.None) text(valueText(part), 99, y, ink, Align.Right)
}

function drawScreen(cursor: number): void {
  clear(art.PALETTE)
  paint(art.SCREEN)
  if (!device.panel) paint(art.CANVAS_EDGE)
  for (let row = 0; row < ROW_COUNT; row++) drawRow(row, row === cursor)
  drawKeys(contacts)
}

async function showScreen(cursor: number, frameTime: string): Promise<void> {
  drawScreen(cursor)
  text(frameTime, 150, 4, Colour.White, Align.Right)
  await present()
  await device.panel?.outline()
}

/** The mean time to draw this whole screen and send it. */
async function timeFrames(): Promise<string> {
  const start = millis()
  for (let i = 0; i < TIMED_FRAMES; i++) {
    drawScreen(TONE_ROW)
    await present()
    // The clock moves only when the runtime has had its turn.
    await sleep(0)
  }
  const ms = "" + Math.round((millis() - start) / TIMED_FRAMES)
  logScreen(Screen.SelfTest, ms)
  return fillIn(art.FRAME_TIME, ms)
}

/** Also takes the border away, which lies outside the canvas. */
async function blankPanel(): Promise<void> {
  clear()
  await device.panel?.tune()
}

/** The old place is blanked too, since the new one may not cover it. */
async function changeTuning(part: Tuning): Promise<void> {
  await blankPanel()
  device.panel.tuning = withNext(part, device.panel.tuning)
  await blankPanel()
}

/** Waits for a press, and keeps the keys on screen lit as their contacts are meanwhile. */
async function nextPress(): Promise<number> {
  let shownKeys = -1
  for (;;) {
    if (shownKeys !== contacts) {
      shownKeys = contacts
      drawKeys(shownKeys)
    }
    if (idleSteps >= IDLE_LIMIT_STEPS) await sleepUntilPress()
    await nextFrame()
    stepKeys()
    if (pressed !== 0) return pressed
  }
}

async function runSelfTest(): Promise<void> {
  const frameTime = await timeFrames()
  let cursor = TONE_ROW
  await showScreen(cursor, frameTime)
  for (;;) {
    const keys = await nextPress()
    console.log("pressed:" + keyNames(keys))
    playAt(LOUDEST, FIRST_KEY_SOUND + directionOf(keys))
    drawRow(cursor, false)
    cursor = (cursor + ROW_COUNT + axis(keys, Key.Up)) % ROW_COUNT
    drawRow(cursor, true)
    if (keys !== Key.A) continue
    if (cursor === LEAVE_ROW) break
    if (cursor === TONE_ROW) {
      playAt(LOUDEST, art.TONE)
    } else if (device.panel) {
      await changeTuning(ROW_PARTS[cursor])
      await showScreen(cursor, frameTime)
    }
  }
  await blankPanel()
  if (device.panel) await saveTuning()
  if (HAS_SCROLLING) await testScrolling()
}

export async function selfTest(): Promise<void> {
  // The compiler leaves code out only for a constant that is the whole condition, not for one before an `&&`.
  if (HAS_SELF_TEST) await runSelfTest()
}
