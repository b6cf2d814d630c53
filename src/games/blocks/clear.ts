// Full rows: the game waits while they are shown, and then they go.
import { field } from "../../engine/fields"
import { Event, raise } from "./events"
import { isFull, removeRow } from "./well"

/** A clear takes this long, and a step more for each row. */
const BASE_STEPS = 9

/** While there are full rows, no piece is falling. */
export let isClearing = false
/** Steps since the last piece locked, until its rows are gone. */
export let clearSteps = 0
/** The rows of the latest clear, from the top down. */
export let fullRows: number[]

/** Starts to clear the full rows from `first` to `last`, in place of any others, and counts them. */
export function findFullRows(first: number, last: number): number {
  fullRows = []
  clearSteps = 0
  for (let row = first; row <= last; row++) {
    if (isFull(row)) fullRows.push(row)
  }
  isClearing = fullRows.length > 0
  return fullRows.length
}

export function clearStepsLeft(): number {
  return BASE_STEPS + fullRows.length - clearSteps
}

export function stepClear(): void {
  clearSteps++
  if (clearStepsLeft() > 0) return
  // From the top down, so that the full rows still to go keep their places.
  for (const row of fullRows) removeRow(row)
  isClearing = false
  raise(Event.Collapsed)
}

export function syncClear(): void {
  clearSteps = field(clearSteps, 4)
}
