// Screens that wait for the player. They block their caller, while the loop goes on turning inside them.
import { AsyncVoid } from "@devicescript/core"
import { HAS_BATTERY } from "../generated/parts"
import { Align, clear, Colour, dim, fill, paint, rect, text } from "./canvas"
import { HEIGHT, WIDTH } from "./changes"
import { keepBatteryIcon } from "./core/battery-icon"
import { moveCursor } from "./core/cursor"
import { logScreen, Screen } from "./core/log"
import { IDLE_LIMIT_STEPS, sleepUntilPress } from "./core/power"
import { BACK_SOUND, CURSOR, CURSOR_SOUND, MENU_HINTS, SELECT_SOUND } from "./engine.art"
import { lines } from "./format"
import { axis, idleSteps, Key, pressed, repeated, stepKeys } from "./input"
import { nextFrame } from "./loop"
import { play } from "./sound"

/** What `pick` and `choose` give when the player backs out. */
export const BACK = -1

const BUTTONS = Key.A | Key.B | Key.Menu
const NONE = -1
const TITLE_HEIGHT = 14

async function waitForKey(keys: number, meanwhile?: () => AsyncVoid): Promise<number> {
  for (;;) {
    if (idleSteps >= IDLE_LIMIT_STEPS) await sleepUntilPress()
    if (HAS_BATTERY) keepBatteryIcon()
    for (let steps = await nextFrame(); steps > 0; steps--) {
      stepKeys()
      const key = (pressed | (repeated & Key.Pad)) & keys
      if (key !== 0) return key
    }
    if (meanwhile) await meanwhile()
  }
}

/** Shows the canvas and waits for one of `keys`. Only the D-pad repeats. */
export async function nextKey(keys = Key.All): Promise<number> {
  logScreen(Screen.Wait)
  return await waitForKey(keys)
}

/** Waits for A, B or Menu, to leave a screen that only shows something. */
export async function dismiss(): Promise<void> {
  await nextKey(BUTTONS)
  play(BACK_SOUND)
}

/** Plays the sound for a button that ends a menu, and says whether it confirms or backs out. */
export function confirms(key: number): boolean {
  const isConfirmed = (key & Key.A) !== 0
  play(isConfirmed ? SELECT_SOUND : BACK_SOUND)
  return isConfirmed
}

/** Starts a screen with a title bar, and a picture such as a row of hints. */
export function page(title: string, picture: number, paletteId?: number): void {
  clear(paletteId)
  fill(0, 0, WIDTH, TITLE_HEIGHT, Colour.Slate)
  text(title, 4, 3, Colour.Gold)
  paint(picture)
}

/**
 * Lets the player move a cursor over `count` items, shown `perPage` at a time in `columns` columns, and gives
 * the chosen one or `BACK`. `drawItem` also gets the empty slots of the last page. `meanwhile` runs in each frame
 * without a press, to do a piece of some long work.
 */
export async function pick(
  count: number,
  perPage: number,
  columns: number,
  index: number,
  drawItem: (index: number, slot: number, selected: boolean) => AsyncVoid,
  meanwhile?: () => AsyncVoid,
): Promise<number> {
  const grid = { count, perPage, columns }
  let shownFirst = NONE
  let shownIndex = NONE
  for (;;) {
    const first = index - (index % perPage)
    const pageTurned = first !== shownFirst
    for (let item = first; item < first + perPage; item++) {
      const isSelected = item === index
      const wasSelected = item === shownIndex
      if (pageTurned || isSelected !== wasSelected) await drawItem(item, item - first, isSelected)
    }
    shownFirst = first
    shownIndex = index

    logScreen(Screen.List, index + " " + count)
    const key = await waitForKey(Key.All, meanwhile)
    if (key & BUTTONS) return confirms(key) ? index : BACK
    index = moveCursor(grid, index, axis(key, Key.Up), axis(key, Key.Left))
    if (index !== shownIndex) play(CURSOR_SOUND)
  }
}

const ROW_HEIGHT = 12
const MOST_ROWS = 6
const BOX_WIDTH = 100
const PADDING = 3

function drawBox(x: number, y: number, height: number): void {
  fill(x - 2, y - 2, BOX_WIDTH + 4, height + 4, Colour.Night)
  rect(x, y, BOX_WIDTH, 1, Colour.Grey)
  rect(x, y + height - 1, BOX_WIDTH, 1, Colour.Grey)
  rect(x, y, 1, height, Colour.Grey)
  rect(x + BOX_WIDTH - 1, y, 1, height, Colour.Grey)
}

function drawRow(label: string, x: number, y: number, selected: boolean): void {
  fill(x + PADDING, y, BOX_WIDTH - 2 * PADDING, ROW_HEIGHT, selected ? Colour.Slate : Colour.Night)
  if (selected) text(CURSOR, x + 6, y + 2, Colour.Gold)
  text(label, x + 14, y + 2, selected ? Colour.White : Colour.Grey)
}

/** A menu in a box over the screen, of `items`, one a line. Gives the chosen one's place, or `BACK`. */
export async function choose(
  title: string,
  items: string,
  index = 0,
  x = (WIDTH - BOX_WIDTH) / 2,
  meanwhile?: () => AsyncVoid,
): Promise<number> {
  const labels = lines(items)
  const rows = Math.min(labels.length, MOST_ROWS)
  const titleHeight = title ? TITLE_HEIGHT : 0
  const height = titleHeight + rows * ROW_HEIGHT + 2 * PADDING
  const y = (HEIGHT - height) / 2
  const firstRowY = y + titleHeight + PADDING
  paint(MENU_HINTS)
  drawBox(x, y, height)
  text(title, x + BOX_WIDTH / 2, y + 4, Colour.Gold, Align.Centre)
  const drawItem = (item: number, slot: number, selected: boolean): void =>
    drawRow(labels[item] || "", x, firstRowY + slot * ROW_HEIGHT, selected)
  return await pick(labels.length, rows, 1, index, drawItem, meanwhile)
}

/** `choose`, over a game whose own colours are dimmed. Draw the game in full afterwards. */
export async function chooseOver(title: string, items: string, index?: number): Promise<number> {
  dim()
  return await choose(title, items, index)
}
