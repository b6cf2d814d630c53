// The charge on screen, and what is written while it is low.
import assert from "node:assert/strict"
import { test } from "node:test"
import { save2048 } from "../../tools/games/2048/save.ts"
import { NIGHT } from "../../tools/harness/screen.ts"
import { buildOwnBoard, MIXED } from "../support/own-board.ts"
import { firmwareFor, Player } from "../support/player.ts"

const firmware = await buildOwnBoard(MIXED)
const records = [save2048([1024, ...Array(15).fill(0)])]

const on = batteryVolts => new Player(firmware, { batteryVolts, records })
const bars = ({ screen }) => [74, 77, 80, 83].filter(x => screen.at(x, 114) !== NIGHT).length

function at(player, volts, ms) {
  player.handheld.setBatteryVolts(volts)
  return player.wait(ms)
}

test("the launcher follows the charge, and the pause menu shows it", () => {
  const player = on(4.15).play("a")
  const shown = [4.15, 3.91, 3.77, 3.55].map(volts => bars(at(player, volts, 15_000)))
  assert.deepEqual(shown, [4, 3, 2, 1])
  const inGame = on(3.77).resume("2048").play("pause wait:500").sees("Paused")
  assert.equal(bars(inGame), 2)
})

test("noise at the edge of a bar does not make the icon flicker", () => {
  const player = on(3.84).play("a wait:15000")
  const { spiBytes } = player.handheld
  assert.equal(player.wait(60_000).handheld.spiBytes, spiBytes)
})

test("on USB power with no cell it says so, and saves", () => {
  for (const volts of [0, 4.9]) {
    const player = on(volts).play("a wait:15000").sees("USB").play("a").choose("Continue").play("right pause")
    assert.equal(player.wait(500).sees("Paused", "USB").saved("2048").clock > 0, true)
  }
})

test("a short sag is not a low battery", () => {
  const player = at(on(3.7).resume("2048"), 3, 1500)
  at(player, 3.7, 5000).lacks("Battery low").lacks("Paused")
})

test("when it runs low it saves once, warns once, and writes nothing until it is charged", () => {
  const player = on(3.5).resume("2048").play("right")
  const operations = []
  player.handheld.onFlashOperation = operation => operations.push(operation)
  const before = player.saved("2048")
  at(player, 3.25, 9000).sees("Battery low")
  const last = player.saved("2048")
  assert.ok(last.clock > before.clock)
  operations.length = 0
  player.play("b wait:200").sees("Paused", "Low").play("a left wait:16000 down wait:11000")
  // A cell at rest recovers a little.
  at(player, 3.5, 15_000).play("pause wait:500").sees("Paused", "Low")
  assert.deepEqual(operations, [])
  at(player, 3.9, 5000).lacks("Low").play("a pause wait:500")
  assert.ok(player.saved("2048").clock > last.clock)
})

test("in a menu it stops writing too, and warns at the launcher", () => {
  const player = on(3.2).open("settings").wait(14_000).play("a wait:200 b wait:500").sees("Battery low")
  assert.deepEqual(player.writes, [])
})

test("a board with no battery has none of the code", async () => {
  const hasCode = ({ debug }) => debug.functions.some(({ name }) => /battery|takeSample/i.test(name))
  assert.equal(hasCode(firmware), true)
  assert.equal(hasCode(await firmwareFor()), false)
})
