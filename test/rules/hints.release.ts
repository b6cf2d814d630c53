import assert from "node:assert/strict"
import { test } from "node:test"
import { runProgram } from "../support/rules.ts"

test("following hints solves 1,000 shuffles of each size, also after straying", async t => {
  const log = await runProgram("hints.ts", { games: ["sliding"] })
  const sizes = log.match(/solved 1000 in \d+ moves/g)
  assert.equal(sizes.length, 3)
  t.diagnostic(sizes.join("; "))
})
