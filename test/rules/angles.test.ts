import assert from "node:assert/strict"
import { test } from "node:test"
import { runProgram } from "../support/rules.ts"

test("sin, cos and atan2 are as near to Node's as the reference says", async t => {
  const log = await runProgram("angles.ts", { games: ["template"] })
  const rows = [...log.matchAll(/angles (-?\d\S+)/g)].map(match => match[1].split(",").map(Number))
  assert.equal(rows.length, 2000)
  const worst = errorOf => Math.max(...rows.map(row => Math.abs(errorOf(row))))
  const errors = {
    sin: worst(([angle, sine]) => sine - Math.sin(angle)),
    cos: worst(([angle, , cosine]) => cosine - Math.cos(angle)),
    atan2: worst(([, , , y, x, angle]) => angle - Math.atan2(y, x)),
  }
  t.diagnostic(JSON.stringify(errors))
  assert.ok(errors.sin < 1e-5 && errors.cos < 1e-5 && errors.atan2 < 2e-5, JSON.stringify(errors))
})
