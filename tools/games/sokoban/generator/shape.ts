import { Cell, type Board } from "../levels/level.ts"

/** A board as XSB rows. */
export function draw({ width, height, cells, player, balls }: Board): string[] {
  const letters = Array.from(cells, (cell, square) => {
    if (cell < Cell.Floor) return cell === Cell.Wall ? "#" : " "
    return (square === player ? "@+" : balls.includes(square) ? "$*" : " .")[+(cell === Cell.Goal)]
  }).join("")
  return Array.from({ length: height }, (_, y) => letters.slice(y * width, (y + 1) * width).trimEnd())
}

/** The same text for boards that differ only by turning, mirroring or where the player starts. */
export function shapeOf(board: Board): string {
  let grid = draw({ ...board, player: -1 }).map(row => [...row.padEnd(board.width)])
  const views: string[] = []
  for (let turn = 0; turn < 4; turn++) {
    grid = grid[0].map((_, x) => grid.map(row => row[x]).reverse())
    for (const view of [grid, grid.toReversed()]) views.push(view.map(row => row.join("")).join("\n"))
  }
  return views.sort()[0]
}
