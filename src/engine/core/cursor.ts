// Where a menu's cursor goes.

/** A list of items, shown `perPage` at a time in `columns` columns. */
export interface Grid {
  count: number
  perPage: number
  columns: number
}

/** Past the top or the bottom row the cursor wraps within its column. */
function moveDown({ count, columns }: Grid, index: number, rows: number): number {
  const column = index % columns
  const moved = index + rows * columns
  if (moved < 0) return count - 1 - ((count - 1 - column) % columns)
  const isPastLastRow = moved - column >= count
  return isPastLastRow ? column : moved
}

/** In one column, Left and Right turn the page. */
function strideAcross({ count, perPage, columns }: Grid): number {
  if (columns > 1) return 1
  return count > perPage ? perPage : 0
}

/** `down` and `across` are -1, 0 or 1. The cursor stops at an end of the list, and wraps only from there. */
export function moveCursor(grid: Grid, index: number, down: number, across: number): number {
  const last = grid.count - 1
  const moved = moveDown(grid, index, down) + across * strideAcross(grid)
  if (moved < 0) return index === 0 ? last : 0
  if (moved > last) return index === last ? 0 : last
  return moved
}
