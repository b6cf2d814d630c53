import assert from "node:assert/strict"
import { test } from "node:test"
import { buildFirmware } from "../../tools/compile/build.ts"
import {
  benchPlatformer,
  OVER_THE_BRIDGE,
  platformerFor,
  run,
  startPlatformer,
} from "../support/platformer.ts"

test("on odroid_go, the platformer's frame takes 20 ms at the median and 28 at the 99th percentile", async t => {
  const { median, p99 } = benchPlatformer(await platformerFor("odroid_go"))
  t.diagnostic(`modelled: ${median.toFixed(1)} and ${p99.toFixed(1)} ms`)
  assert.ok(median <= 20 && p99 <= 28, `${median}, ${p99}`)
})

for (const board of ["odroid_go", "xiaomiao"])
  test(`it fits beside the five games on ${board}, and draws what a full redraw does`, async () => {
    const games = ["template-platformer", "2048", "blocks", "breakout", "sokoban", "sliding"]
    const player = startPlatformer(await buildFirmware({ board, games }))
    run(player, OVER_THE_BRIDGE, 160).wait(600).assertEqualsFullRedraw()
  })
