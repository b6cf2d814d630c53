// The charge on screen, and what is written while it is low.
import assert from "node:assert/strict"
import { test } from "node:test"
import { save2048, SAVE_2048 } from "../../tools/games/2048/save.ts"
import { batteryEntry } from "../../tools/project/boards/battery.ts"
import { Adc } from "../../tools/virtual/adc.ts"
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
  const player = on(3.7).resume("2048").wait(500).sees("Score", "Best")
  const board = player.screen
  at(at(player, 3, 1500), 3.7, 5000)
    .lacks("Battery low")
    .lacks("Paused")
  assert.equal(player.screen.difference(board), undefined)
  // It still takes moves, and still saves them.
  player.play("right pause wait:500").sees("Paused").lacks("Low")
  assert.equal(player.saved("2048", SAVE_2048).exponents[3], 10)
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

test("the player may keep saving, and is asked again only after a charge", () => {
  const player = at(on(3.5).resume("2048").play("right"), 3.25, 9000).sees("Battery low", "Stop saving")
  const last = player.saved("2048")
  player.choose("Keep saving").sees("Paused", "Low").play("a wait:20000 left pause wait:500").sees("Paused")
  assert.ok(player.saved("2048").clock >= last.clock + 1000)
  at(at(player, 3.9, 8000).play("a"), 3.25, 15_000).sees("Battery low")
})

test("on every chip the firmware's scale reads a cell to within 50 mV of ESP-IDF's curve", () => {
  for (const archId of ["esp32", "esp32c3", "esp32s3"]) {
    const [entry] = batteryEntry({ archId, $battery: { pin: "P", ratio: 2 } }).fields
    const [zero, full] = entry.match(/[\d.]+/g).map(Number)
    const adc = new Adc(archId)
    for (const volts of [3.4, 3.7, 4.2]) {
      const readings = Array.from({ length: 1000 }, () => adc.readVolts(volts / 2))
      const read = zero + ((full - zero) * readings.reduce((sum, level) => sum + level)) / readings.length
      assert.ok(Math.abs(read - volts) < 0.05, `${archId} reads ${volts} V as ${read}`)
    }
  }
})

test("a CrokPocket shows four bars when full, and is not low until 3.4 V", async () => {
  const player = new Player(await firmwareFor("crokpocket"), { batteryVolts: 4.1 }).play("a wait:5000")
  assert.equal(bars(player), 4)
  assert.equal(bars(at(player, 3.5, 30_000).lacks("Low")), 1)
  at(player, 3.3, 15_000).sees("Low")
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
