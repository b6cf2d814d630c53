import assert from "node:assert/strict"
import { test } from "node:test"
import { runProgram } from "../support/rules.ts"

/** The fewest moves from each 3x3 order to the picture, by searching back from it. */
function distances() {
  const found = new Map([["012345678", 0]])
  for (const [order, moves] of found) {
    const gap = order.indexOf("8")
    for (const to of [gap - 3, gap + 3, gap % 3 ? gap - 1 : -1, gap % 3 < 2 ? gap + 1 : -1]) {
      const next =
        order[to] &&
        order.replace(/./g, (tile, cell) => (cell === gap ? order[to] : cell === to ? "8" : tile))
      if (next && !found.has(next)) found.set(next, moves + 1)
    }
  }
  return found
}

test("2,000 shuffles of each size are solvable and well mixed", async () => {
  const log = await runProgram("shuffles.ts", { games: ["sliding"] })
  const shuffles = [...log.matchAll(/shuffle (\w+)/g)].map(match => [...Buffer.from(match[1], "hex")])
  const fewest = distances()
  for (const count of [9, 16, 25]) {
    const orders = shuffles.filter(order => order.length === count)
    assert.equal(orders.length, 2000)
    // 3x3 has so few well-mixed orders that about 150 of 2,000 fair draws repeat.
    assert.ok(new Set(orders.map(String)).size > (count === 9 ? 1750 : 1990))
    for (const order of orders) {
      assert.deepEqual(
        order.toSorted((a, b) => a - b),
        [...Array(count).keys()],
      )
      assert.equal(order.at(-1), count - 1)
      const inversions = order.reduce(
        (sum, tile, i) => sum + order.slice(i).filter(later => later < tile).length,
        0,
      )
      assert.equal(inversions % 2, 0, `${order}`)
      if (count === 9) assert.ok(fewest.get(order.join("")) > 12, `${order}`)
    }
  }
})
