// Covers parts of a level with rectangles, which the firmware draws far more quickly than their cells.
import type { Board } from "./levels/level.ts"

export type Area = [x: number, y: number, width: number, height: number]

/** Few rectangles that together hold just the cells of the given kinds. They may overlap. */
export function coverWithAreas({ width, height, cells }: Board, kinds: number[]): Area[] {
  const belongs = (x: number, y: number): boolean =>
    x >= 0 && x < width && y < height && kinds.includes(cells[y * width + x])
  const covered = new Uint8Array(cells.length)

  /** Of the rectangles with this cell in their top row, the one that covers the most new cells. */
  function bestFrom(x: number, y: number): Area {
    let best: Area = [x, y, 1, 1]
    let most = 0
    let [leftLimit, rightLimit] = [0, width - 1]
    for (let bottom = y; belongs(x, bottom); bottom++) {
      let [left, right] = [x, x]
      while (left > leftLimit && belongs(left - 1, bottom)) left--
      while (right < rightLimit && belongs(right + 1, bottom)) right++
      ;[leftLimit, rightLimit] = [left, right]
      const area: Area = [left, y, right - left + 1, bottom - y + 1]
      const gain = squaresOf(area).filter(square => !covered[square]).length
      if (gain > most) [best, most] = [area, gain]
    }
    return best
  }

  function squaresOf([x, y, across, down]: Area): number[] {
    return Array.from(
      { length: across * down },
      (_, i) => (y + Math.floor(i / across)) * width + x + (i % across),
    )
  }

  const areas: Area[] = []
  for (const square of cells.keys()) {
    if (covered[square] || !kinds.includes(cells[square])) continue
    const area = bestFrom(square % width, Math.floor(square / width))
    for (const inside of squaresOf(area)) covered[inside] = 1
    areas.push(area)
  }
  return areas
}
