// Keeps the parts of a game's HUD (score, best, the next piece) from all being drawn in the frame where they change.

/** What each part showed when it was last drawn. */
let shown: number[] = []
let lastSum = 0
/** Whether the next look at the HUD may draw every part. */
let isHurried = true
/** Whether some part may be out of date, though the sum has not changed. */
let isBehind = true
// What this look at the HUD may draw.
let drawsAll = false
let hasDrawnOne = false

/** Lets every changed part through in the next frame, for a picture that must be complete. */
export function hurryHud(): void {
  isHurried = true
  isBehind = true
}

/** Whether the next frame must show every changed part. */
export function isHudHurried(): boolean {
  return isHurried
}

/** Makes every part count as changed. `clear` calls it. @internal */
export function forgetHud(): void {
  // An emptied array would not do: a write past its end brings back the old values before that place.
  shown = []
  hurryHud()
}

/** Whether the HUD needs a look in this frame. `sum` is any number that changes when a part of it does. */
export function isHudDue(sum: number): boolean {
  if (sum === lastSum && !isBehind) return false
  lastSum = sum
  drawsAll = isHurried
  hasDrawnOne = false
  isHurried = false
  isBehind = false
  return true
}

/** What part number `part` showed when it was last drawn, or `undefined` on a new screen. @internal */
export function shownIn(part: number): number {
  return shown[part]
}

/** Whether to draw part number `part` now. In play only one a frame is let through, so ask for the most urgent first. */
export function hudChanged(part: number, value: number): boolean {
  if (shown[part] === value) return false
  if (hasDrawnOne && !drawsAll) {
    isBehind = true
    return false
  }
  hasDrawnOne = true
  shown[part] = value
  return true
}
