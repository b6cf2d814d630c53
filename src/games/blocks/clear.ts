// Full rows: they flash, and then go, one a step.
import { field } from "../../engine/fields"
import { Event, raise } from "./events"
import { CEILING, isFull, removeRow } from "./well"

const FLASH_STEPS = 9

/** While there are full rows, no piece is falling. */
export let isClearing = false
export let flashSteps = 0
export let removedRow = 0
/** A bit for each row that is still to go. */
let fullRows = 0

export function isRowClearing(row: number): boolean {
  return (fullRows & (1 << row)) !== 0
}

/** Marks the full rows from `first` to `last` for clearing, in place of any others, and counts them. */
export function findFullRows(first: number, last: number): number {
  let count = 0
  fullRows = 0
  for (let row = first; row <= last; row++) {
    if (!isFull(row)) continue
    fullRows |= 1 << row
    count++
  }
  isClearing = count > 0
  return count
}

export function cancelClear(): void {
  fullRows = 0
  isClearing = false
}

export function restartFlash(): void {
  flashSteps = 0
}

export function stepClear(): void {
  if (flashSteps < FLASH_STEPS) {
    flashSteps++
    return
  }
  // From the top down, so that the full rows still to go keep their places.
  let row = CEILING
  while ((fullRows & (1 << row)) === 0) row++
  removeRow(row)
  removedRow = row
  fullRows &= ~(1 << row)
  isClearing = fullRows !== 0
  raise(Event.Collapsed)
}

export function syncFlash(): void {
  flashSteps = field(flashSteps, 4, FLASH_STEPS)
}
