// Random programs print the same with and without the optimiser.
import assert from "node:assert/strict"
import { test } from "node:test"
import { compile } from "../../../tools/compile/compiler.ts"
import { optimise } from "../../../tools/compile/optimise/optimise.ts"
import { ENTRY, run, sourcesOf } from "../bare.ts"
import { randomProgram, randomPrograms } from "./program.ts"

/** So many take about three quarters of the room for code. */
const PROGRAMS_A_FILE = 60

/** The lines that each program printed. */
function outputsOf(compiled) {
  const text = run(compiled).printed.join("\n")
  return text.split(/^> program /m).slice(1)
}

/** Adds the tests for a range of seeds. A failure prints the program. */
export function testRandomPrograms(first: number, last: number): void {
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
}
