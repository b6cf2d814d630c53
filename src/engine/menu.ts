// Screens that wait for the player. They block their caller, while the loop goes on turning inside them.
import { AsyncVoid } from "@devicescript/core"
import { BACK_SOUND, CURSOR, CURSOR_SOUND, MENU_HINTS, SELECT_SOUND } from "./engine.art"
import { Align, clear, Colour, dim, fill, paint, rect, text } from "./canvas"
import { WIDTH } from "./changes"
import { lines } from "./format"
import { axis, idleSteps, Key, pressed, repeated, stepKeys } from "./input"
import { nextFrame } from "./loop"
import { doze, IDLE_LIMIT_STEPS } from "./power"
import { play } from "./sound"

/** What `pick` and `choose` give when the player backs out. */
export const BACK = -1

/** Shows the frame and waits for one of `keys`. Only the D-pad repeats. */
export async function nextKey(keys = Key.All): Promise<number> {
  for (;;) {
    if (idleSteps >= IDLE_LIMIT_STEPS) await doze()
    for (let steps = await nextFrame(); steps; steps--) {
      stepKeys()
      const key = (pressed | (repeated & Key.Pad)) & keys
      if (key) return key
    }
  }
}

/** Waits for A, B or Menu, to leave a screen that only shows something. */
export async function dismiss(): Promise<void> {
  await nextKey(Key.A | Key.B | Key.Menu)
  play(BACK_SOUND)
}

/** Starts a screen with a title bar, and a picture such as a row of hints. */
export function page(title: string, picture: number, paletteId?: number): void {
  clear(paletteId)
  fill(0, 0, WIDTH, 14, Colour.Slate)
  text(title, 4, 3, Colour.Gold)
  paint(picture)
}

/**
 * Lets the player move a cursor over `count` items, shown `perPage` at a time in `columns` columns.
 * `drawItem` also gets the empty slots of the last page. In one column, Left and Right turn the page.
 */
export async function pick(
  count: number,
  perPage: number,
  columns: number,
  index: number,
  drawItem: (index: number, slot: number, selected: boolean) => AsyncVoid,
): Promise<number> {
  let shownFirst = -1
  let shown = -1
  for (;;) {
    const first = index - (index % perPage)
    for (let i = first; i < first + perPage; i++)
      if (+(first !== shownFirst) | (+(i === index) ^ +(i === shown)))
        await drawItem(i, i - first, i === index)
    shownFirst = first
    shown = index

    const key = await nextKey()
    if (key & ~Key.Pad) {
      play(key & Key.A ? SELECT_SOUND : BACK_SOUND)
      return key & Key.A ? index : BACK
    }
    const column = index % columns
    index += axis(key, Key.Up) * columns
    // Past the top or the bottom row it wraps within its column.
    if (index < 0) index = count - 1 - ((count - 1 - column) % columns)
    if (index - column >= count) index = column
    index += axis(key, Key.Left) * (columns > 1 ? 1 : perPage * +(count > perPage))
    // The cursor stops at an end, and wraps only from there.
    if (index < 0) index = shown ? 0 : count - 1
    if (index >= count) index = shown < count - 1 ? count - 1 : 0
    if (index !== shown) play(CURSOR_SOUND)
  }
}

const ROW = 12
const MOST_ROWS = 6
const BOX_WIDTH = 100

/** A menu in a box over the screen. `items` are one a line. An empty title takes no room. */
export async function choose(
  title: string,
  items: string,
  index = 0,
  x = (WIDTH - BOX_WIDTH) / 2,
): Promise<number> {
  const labels = lines(items)
  const rows = Math.min(labels.length, MOST_ROWS)
  const heading = title ? 14 : 0
  const height = heading + rows * ROW + 6
  const y = 60 - (height >> 1)
  paint(MENU_HINTS)
  fill(x - 2, y - 2, BOX_WIDTH + 4, height + 4, Colour.Night)
  rect(x, y, BOX_WIDTH, 1, Colour.Grey)
  rect(x, y + height - 1, BOX_WIDTH, 1, Colour.Grey)
  rect(x, y, 1, height, Colour.Grey)
  rect(x + BOX_WIDTH - 1, y, 1, height, Colour.Grey)
  text(title, x + BOX_WIDTH / 2, y + 4, Colour.Gold, Align.Centre)
  return await pick(labels.length, rows, 1, index, (item, slot, selected) => {
    const top = y + heading + 3 + slot * ROW
    fill(x + 3, top, BOX_WIDTH - 6, ROW, +selected * Colour.Slate)
    if (selected) text(CURSOR, x + 6, top + 2, Colour.Gold)
    text(labels[item] || "", x + 14, top + 2, Colour.Grey - +selected)
  })
}

/** `choose`, over a game whose own colours are dimmed. Draw the game in full afterwards. */
export async function chooseOver(title: string, items: string, index?: number): Promise<number> {
  dim()
  return await choose(title, items, index)
}
