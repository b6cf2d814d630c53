// For someone who has just soldered a board: tests the panel, the buttons and the buzzer, and corrects the panel.
import { millis, sleep } from "@devicescript/core"
import { Align, clear, Colour, fill, paint, text } from "../engine/canvas"
import { present } from "../engine/changes"
import { device } from "../engine/device"
import { lines } from "../engine/format"
import { axis, contacts, directionOf, idleSteps, Key, pressed, stepKeys } from "../engine/input"
import { nextFrame } from "../engine/loop"
import { doze, IDLE_LIMIT_STEPS } from "../engine/power"
import { sound } from "../engine/sound"
import { saveTuning } from "../engine/tuning"
import { CURSOR } from "../engine/engine.art"
import * as art from "./self-test.art"

const KEY_COUNT = 7
const TIMED_FRAMES = 10
const TONE_ROW = 0
const LAST_ROW = 6

/** The names of these keys, for the log. */
export function keyNames(keys: number): string {
  let names = ""
  for (let i = 0; i < KEY_COUNT; i++) if ((keys >> i) & 1) names += " " + lines(art.KEY_NAMES)[i]
  return names
}

function drawKeys(down: number): void {
  for (let i = KEY_COUNT - +!device.hasMenuKey; i--;) {
    const x = hex`7a 7a 6c 88 88 6c 7a`[i]
    const y = hex`2a 46 38 38 54 54 62`[i]
    const lit = (down >> i) & 1
    fill(x, y, 13, 13, lit ? Colour.Gold : Colour.Slate)
    text(art.KEY_SIGNS[i], x + 7, y + 3, lit ? Colour.Night : Colour.White, Align.Centre)
  }
}

/** The first bit and the highest value of the part of the tuning that a row changes. */
const shiftOf = (row: number): number => hex`00 00 01 03 05 02 00`[row]
const mostOf = (row: number): number => hex`00 01 01 03 03 01 00`[row]

function drawRow(row: number, selected: boolean): void {
  const y = 43 + row * 10
  const ink = Colour.Grey - +selected
  fill(4, y - 1, 98, 10, +selected * Colour.Slate)
  if (selected) text(CURSOR, 6, y, Colour.Gold)
  text(lines(art.ROWS)[row], 14, y, ink)
  if (!mostOf(row)) return
  const value = (device.panel?.tuning >> shiftOf(row)) & mostOf(row)
  text(mostOf(row) > 1 ? value : lines(art.VALUES)[value + 2 * +(row > 1)], 99, y, ink, Align.Right)
}

function drawScreen(selected: number): void {
  clear(art.PALETTE)
  paint(art.SCREEN)
  if (!device.panel) paint(art.CANVAS_EDGE)
  for (let row = 0; row <= LAST_ROW; row++) drawRow(row, row === selected)
  drawKeys(contacts)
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
  return art.FRAME + Math.round((millis() - start) / TIMED_FRAMES) + art.MS
}

/** Also takes the border away, which lies outside the canvas. */
async function blankPanel(): Promise<void> {
  clear()
  await device.panel?.tune()
}

export async function selfTest(): Promise<void> {
  const { panel } = device
  const frameTime = await timeFrames()
  let row = TONE_ROW
  let shownKeys = -1
  for (;;) {
    if (shownKeys < 0) {
      drawScreen(row)
      text(frameTime, 150, 4, Colour.White, Align.Right)
      await present()
      await panel?.outline()
    }
    if (shownKeys !== contacts) drawKeys((shownKeys = contacts))
    if (idleSteps >= IDLE_LIMIT_STEPS) await doze()
    await nextFrame()
    stepKeys()
    if (!pressed) continue

    console.log("pressed:" + keyNames(pressed))
    sound(art.UP_SOUND + directionOf(pressed))
    drawRow(row, false)
    row = (row + LAST_ROW + 1 + axis(pressed, Key.Up)) % (LAST_ROW + 1)
    drawRow(row, true)
    if (pressed !== Key.A) continue
    if (row === LAST_ROW) break
    if (row === TONE_ROW) sound(art.TONE)
    else if (panel) {
      await blankPanel()
      const mask = mostOf(row) << shiftOf(row)
      panel.tuning = (panel.tuning & ~mask) | ((panel.tuning + (1 << shiftOf(row))) & mask)
      await blankPanel()
      shownKeys = -1
    }
  }
  await blankPanel()
  if (panel) await saveTuning()
}
