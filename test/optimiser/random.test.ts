// Random programs print the same with and without the optimiser. docs/performance.md says how to run more of them.
import assert from "node:assert/strict"
import { test } from "node:test"
import { compile } from "../../tools/compile/compiler.ts"
import { optimise } from "../../tools/compile/optimise/optimise.ts"
import { ENTRY, run, sourcesOf } from "./bare.ts"
import { randomProgram, randomPrograms } from "./random/program.ts"

/** As many as always fit the room for code. */
const PROGRAMS_A_FILE = 40

const range = process.env.OPTIMISER_SEEDS ?? "1-120"
const [first, last] = /^(\d+)-(\d+)$/.exec(range)?.slice(1).map(Number) ?? []
assert.ok(first <= last, `OPTIMISER_SEEDS is "${range}". Give the first seed and the last, such as 1-5000.`)

/** The lines that each program printed. */
function outputsOf(compiled) {
  const text = run(compiled).printed.join("\n")
  return text.split(/^> program /m).slice(1)
}

for (let from = first; from <= last; from += PROGRAMS_A_FILE) {
  const seeds = Array.from({ length: Math.min(PROGRAMS_A_FILE, last - from + 1) }, (_, i) => from + i)
  test(`the random programs ${from} to ${seeds.at(-1)} print the same when optimised`, async () => {
    const plain = await compile(sourcesOf(randomPrograms(seeds)), ENTRY)
    const expected = outputsOf(plain)
    assert.equal(expected.length, seeds.length, `unoptimised, program ${seeds[expected.length - 1]} stops`)
    assert.match(expected.at(-1), /> end$/)
    const actual = outputsOf(optimise(plain))
    seeds.forEach((seed, i) => {
      if (actual[i] !== expected[i]) console.log(`Program ${seed}:\n${randomProgram(seed)}`)
      assert.equal(actual[i], expected[i])
    })
  })
}
