// Sokoban levels at the limits, which the benchmark adds to the image as a user's pack.
import { mkdtempSync, rmSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { writeWhole } from "../../disk/files.ts"
import type { Level } from "./levels/level.ts"
import { shippedLevels } from "./shipped.ts"

type Walk = Pick<Level, "rows" | "solution">

/** An open room whose lower rows hold balls, each above its goal, and a walk round its empty top and side. */
export function room(width: number, height: number, balls: number): Walk {
  const grid = Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x): string => (x % (width - 1) && y % (height - 1) ? " " : "#")),
  )
  const perRow = (width - 4) >> 1
  for (let i = 0; i < balls; i++) {
    const x = 3 + (i % perRow) * 2
    const y = 3 + Math.floor(i / perRow) * (height > 30 ? 4 : 3)
    grid[y][x] = "$"
    grid[y + 1][x] = "."
  }
  grid[1][1] = "@"
  const [across, down] = [width - 3, height - 3]
  const solution = "r".repeat(across) + "l".repeat(across) + "d".repeat(down) + "u".repeat(down)
  return { rows: grid.map(row => row.join("")), solution }
}

/** The biggest that is shown whole, and the biggest of all. */
export const benchLevels = (): Walk[] => [room(26, 18, 50), room(50, 50, 255)]

export function writeBenchLevels(): string {
  const folder = mkdtempSync(join(tmpdir(), "pocket-arcade-"))
  process.once("exit", () => rmSync(folder, { recursive: true, force: true }))
  const path = join(folder, "bench.xsb")
  writeWhole(
    path,
    benchLevels()
      .map(({ rows }) => rows.join("\n"))
      .join("\n\n"),
  )
  return path
}

export function largestShipped(): Walk {
  const area = ({ rows }: Walk): number => rows.length * Math.max(...rows.map(row => row.length))
  return shippedLevels().reduce((largest, level) => (area(level) > area(largest) ? level : largest))
}
