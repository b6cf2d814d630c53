// Keys on pins, ladders, sticks and I2C parts, from a board file's table.
import assert from "node:assert/strict"
import { test } from "node:test"
import { KEYS } from "../../tools/virtual/board.ts"
import { buildOwnBoard, LADDER, MIXED } from "../support/own-board.ts"
import { Player } from "../support/player.ts"

const mixed = await buildOwnBoard(MIXED)
const ladder = await buildOwnBoard(LADDER)

const logged = (player, words) => player.handheld.log.filter(line => line.includes(words))
/** The keys that the firmware reads while these are down, which it logs at power-on. */
const keysRead = (firmware, hold) =>
  logged(new Player(firmware, { hold }), "held or stuck:")[0]?.split("stuck:")[1].trim().toLowerCase()
const inMenu = options => new Player(mixed, options).open("2048")

for (const [name, firmware] of Object.entries({ mixed, ladder }))
  test(`${name}: each key is read as itself, and none at rest`, () => {
    for (const key of KEYS) assert.equal(keysRead(firmware, [key]), key)
    const player = new Player(firmware).wait(10_000).sees("Press any button")
    assert.deepEqual(logged(player, "held or stuck"), [])
  })

test("keys on different inputs add up, and a ladder gives the one nearest its rail", () => {
  assert.equal(keysRead(mixed, ["up", "right", "a", "menu"]), "up right a menu")
  assert.equal(keysRead(ladder, ["left", "a"]), "left")
})

test("a stick that is held at the edge of a range presses once", () => {
  const player = new Player(mixed).play("a")
  player.handheld.holdLevel("STICK", 0.75)
  player.wait(240).handheld.holdLevel("STICK")
  const tapped = new Player(mixed).play("a right")
  assert.equal(player.wait(200).screen.difference(tapped.screen), undefined)
})

test("a part that is unplugged with its key down lets go, is logged once, and works when it is back", () => {
  const player = inMenu()
  const { handheld } = player
  handheld.setKey("down", true)
  player.wait(100).handheld.i2c.unplug(0x20)
  const { spiBytes } = player.wait(100).handheld
  const frames = player.frames(() => player.wait(5000))
  assert.equal(handheld.spiBytes, spiBytes, "the cursor moved")
  assert.ok(frames.length >= 249)
  assert.equal(logged(player, "no answer from the keys at I2C address 0x20").length, 1)
  assert.ok(player.play("up").screen.selects("New game"))
  handheld.setKey("down", false)
  handheld.i2c.plugIn(0x20)
  player.wait(300).choose("Help").sees("How to play")
})

test("it boots with no I2C part at all, and finds one that comes later", () => {
  const player = inMenu({ unplugged: [0x08, 0x20, 0x21] })
  assert.equal(logged(player, "no answer").length, 3)
  player.play("b").sees("New game").handheld.i2c.plugIn(0x21)
  player.wait(300).play("b wait:200").sees("Settings")
})

test("a bus that is held low, where each try takes a second, is tried rarely", () => {
  const player = inMenu()
  player.handheld.i2c.isJammed = true
  player.wait(10_000)
  assert.ok(player.frames(() => player.wait(60_000)).length > 0.85 * 3000)
  assert.equal(logged(player, "no answer").length, 3)
  player.handheld.i2c.isJammed = false
  player.wait(31_000).choose("Help").sees("How to play")
})
