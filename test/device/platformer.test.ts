import assert from "node:assert/strict"
import { test } from "node:test"
import {
  benchPlatformer,
  OVER_THE_BRIDGE,
  platformerFor,
  run,
  slimesIn,
  startPlatformer,
  TO_THE_FLAG,
} from "../support/platformer.ts"

const firmware = await platformerFor("devkit_st7735")

test("at full speed with three slimes in view, a frame takes 16 ms at the median and 20 at the 99th percentile", t => {
  const { median, p99 } = benchPlatformer(firmware)
  t.diagnostic(`modelled: ${median.toFixed(1)} and ${p99.toFixed(1)} ms`)
  assert.ok(median <= 16 && p99 <= 20, `${median}, ${p99}`)
})

test("what scrolling has built up is what a full redraw gives, and a save brings it all back", () => {
  const player = run(startPlatformer(firmware), OVER_THE_BRIDGE, 160).wait(600)
  assert.equal(slimesIn(player.screen) >= 2, true)
  player.assertEqualsFullRedraw().play("pause wait:500")
  const save = player.records.get("template-p")
  assert.ok(player.saved("template-p").score >= 3)
  const again = player.powerCycle().play("a a").choose("Continue").wait(500).sees("Paused")
  assert.deepEqual(again.records.get("template-p"), save)
  assert.equal(again.play("a").screen.difference(player.play("a").screen), undefined)
})

test("the flag can be reached, and a hero who walks into the slimes loses", () => {
  run(startPlatformer(firmware), TO_THE_FLAG, 420).wait(1500).sees("You win!")
  const player = startPlatformer(firmware)
  for (let life = 0; life < 3; life++) run(player, [32], 78).wait(4000)
  player.sees("Game over")
})
