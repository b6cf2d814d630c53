// Whether two things touch, for rules, which know nothing of pixels.

/** A rectangle by its top left corner. Any object with these fields will do, and they may hold fractions. */
export interface Box {
  /** Its left edge. */
  x: number
  /** Its top edge. */
  y: number
  /** How far it reaches to the right. */
  width: number
  /** How far it reaches down. */
  height: number
}

/** Whether two boxes share any area. Those that only meet at an edge do not. */
export function overlaps(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height
}
