// Many more random programs than every change can wait for.
import assert from "node:assert/strict"
import { testRandomPrograms } from "./random/compare.ts"

const range = process.env.OPTIMISER_SEEDS ?? "121-4000"
const [first, last] = /^(\d+)-(\d+)$/.exec(range)?.slice(1).map(Number) ?? []
assert.ok(first <= last, `OPTIMISER_SEEDS is "${range}". Give the first seed and the last, such as 1-5000.`)

testRandomPrograms(first, last)
