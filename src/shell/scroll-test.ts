// The self-test's second step, in a build with a game that scrolls: shows the panel's scrolling, and corrects it.
import { device } from "../device/device"
import { ScrollWay } from "../device/scroller"
import { HEIGHT, WIDTH } from "../device/screen"
import { Align, clear, Colour, fill, rect, text } from "../engine/canvas"
import { mark } from "../engine/changes"
import { shiftBand, startBand } from "../engine/core/band"
import { IDLE_LIMIT_STEPS, sleepUntilPress } from "../engine/core/power"
import { CURSOR } from "../engine/engine.art"
import { lines } from "../engine/format"
import { axis, idleSteps, Key, pressed, stepKeys } from "../engine/input"
import { nextFrame, STEPS_PER_SECOND } from "../engine/loop"
import { saveScrolling } from "./panel-record"
import * as art from "./self-test.art"

enum Row {
  Way,
  Lines,
  Leave,
  Count,
}

const BAND_LEFT = 112
const LINE_HEIGHT = 11
const ROWS_TOP = 84
/** A wrong setting scrambles the words too, so the picture moves only for this long after each press. */
const MOVING_FRAMES = 3 * STEPS_PER_SECOND
/** The zigzag goes down or up for this many columns, by two rows in each. */
const SLOPE_COLUMNS = 56

function drawColumn(x: number, moved: number): void {
  const y = 2 * Math.abs(((x + moved) % (2 * SLOPE_COLUMNS)) - SLOPE_COLUMNS)
  rect(x, 0, 1, HEIGHT, Colour.Slate)
  rect(x, y, 1, HEIGHT - 2 * SLOPE_COLUMNS, Colour.Gold)
}

function drawScreen(cursor: Row, moved: number): void {
  const { scroller } = device
  clear()
  startBand(BAND_LEFT, WIDTH - BAND_LEFT)
  for (let x = BAND_LEFT; x < WIDTH; x++) drawColumn(x, moved)
  text(art.SCROLL_TITLE, 5, 4, Colour.Gold)
  const advice = lines(art.SCROLL_ADVICE)
  for (let i = 0; i < advice.length; i++) text(advice[i], 5, 20 + i * LINE_HEIGHT, Colour.White)
  const labels = lines(`${art.SCROLL_ROWS}\n${art.LAST_ROW}`)
  const values = [lines(art.SCROLL_WAYS)[scroller.way], "" + scroller.lines(), ""]
  fill(4, ROWS_TOP - 2 + cursor * LINE_HEIGHT, BAND_LEFT - 8, LINE_HEIGHT, Colour.Slate)
  text(CURSOR, 6, ROWS_TOP + cursor * LINE_HEIGHT, Colour.Gold)
  for (let row = 0; row < Row.Count; row++) {
    const y = ROWS_TOP + row * LINE_HEIGHT
    const ink = row === cursor ? Colour.White : Colour.Grey
    text(labels[row], 14, y, ink)
    text(values[row], BAND_LEFT - 7, y, ink, Align.Right)
  }
}

/** Moves the picture for a while, then draws it afresh and leaves it still. Gives the keys that are pressed. */
async function showUntilPress(cursor: Row): Promise<number> {
  drawScreen(cursor, 0)
  for (let moved = 1; ; moved++) {
    if (idleSteps >= IDLE_LIMIT_STEPS) await sleepUntilPress()
    await nextFrame()
    stepKeys()
    if (pressed !== 0) return pressed
    if (moved === MOVING_FRAMES) {
      drawScreen(cursor, moved)
    } else if (moved < MOVING_FRAMES) {
      shiftBand(1)
      drawColumn(WIDTH - 1, moved)
      mark(WIDTH - 1, 0, 1, HEIGHT)
    }
  }
}

export async function testScrolling(): Promise<void> {
  const { scroller } = device
  if (!scroller) return
  let cursor = Row.Way
  for (;;) {
    const keys: number = await showUntilPress(cursor)
    cursor = (cursor + Row.Count + axis(keys, Key.Up)) % Row.Count
    if (keys !== Key.A) continue
    if (cursor === Row.Leave) break
    if (cursor === Row.Lines) scroller.hasSpareLines = !scroller.hasSpareLines
    else scroller.way = scroller.way === ScrollWay.Off ? ScrollWay.Normal : scroller.way + 1
  }
  clear()
  await saveScrolling()
}
