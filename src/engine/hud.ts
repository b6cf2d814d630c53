// Keeps a game's figures (score, best, the next piece) from all being drawn in the one frame where they change.

const ALL = 99

const shown: number[] = []
let lastStamp = 0
/** How many figures the next frame may draw even if its stamp is the same; 0 when none is waiting. */
let owed = ALL
let allowance = 0

/** Lets every changed figure through in the next frame, for a picture that must be complete. */
export function hurryHud(): void {
  owed = ALL
}

export function isHudHurried(): boolean {
  return owed === ALL
}

export function forgetHud(): void {
  shown.insert(0, -shown.length)
  owed = ALL
}

/** Whether figures need looking at in this frame. `stamp` is any number that changes when one of them does. */
export function isHudDue(stamp: number): boolean {
  if (stamp === lastStamp) if (!owed) return false
  lastStamp = stamp
  allowance = owed || 1
  owed = 0
  return true
}

/** Whether to draw a figure now. In play only one a frame is let through, so ask for the most urgent first. */
export function hudChanged(slot: number, value: number): boolean {
  if (shown[slot] === value) return false
  if (!allowance) {
    owed = 1
    return false
  }
  allowance--
  shown[slot] = value
  return true
}
