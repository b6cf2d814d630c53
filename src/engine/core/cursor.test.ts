import { describe, expect, test } from "@devicescript/test"
import { Grid, moveCursor } from "./cursor"

/** Where the cursor stands after each of the moves, which are the letters u, d, l and r. */
function walk(grid: Grid, index: number, moves: string) {
  const places: number[] = []
  for (let i = 0; i < moves.length; i++) {
    const down = "u d".indexOf(moves[i])
    const across = "l r".indexOf(moves[i])
    index = moveCursor(grid, index, down < 0 ? 0 : down - 1, across < 0 ? 0 : across - 1)
    places.push(index)
  }
  return places.join()
}

describe("a menu's cursor", () => {
  test("goes round a short list, and ignores Left and Right", () =>
    expect(walk({ count: 3, perPage: 3, columns: 1 }, 0, "uudlrd")).toBe("2,1,2,2,2,0"))

  test("turns the pages of a long list, stops at its ends, and wraps from there", () =>
    expect(walk({ count: 10, perPage: 4, columns: 1 }, 2, "rrrlllll")).toBe("6,9,0,9,5,1,0,9"))

  test("wraps within its column of a grid", () =>
    expect(walk({ count: 6, perPage: 6, columns: 3 }, 1, "udduu")).toBe("4,1,4,1,4"))

  test("steps down into a short last row at its last item, and wraps up past it", () => {
    const grid = { count: 4, perPage: 6, columns: 3 }
    expect(walk(grid, 2, "d")).toBe("3")
    expect(walk(grid, 2, "u")).toBe("2")
  })
})
