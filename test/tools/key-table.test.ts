import assert from "node:assert/strict"
import { test } from "node:test"
import { parseBoard } from "../../tools/project/boards/parse.ts"
import { EXPANDERS } from "../../tools/virtual/expanders.ts"
import { LADDER, MIXED } from "../support/own-board.ts"

const withKeys = (keys, file = MIXED) => ({ ...file, $keys: { ...file.$keys, ...keys } })
const stick = (from, to, more) => ({ adc: "STICK", from, to, ...more })

for (const [file, message] of [
  [withKeys({ right: stick(0.2, 1) }), /ranges of left and right overlap on STICK/],
  [withKeys({ left: stick(0.25, 0.75, { rest: 0.5 }) }), /rests at 0.5, inside the range of left/],
  [withKeys({ left: stick(0, 0.75) }), /rests at 0, inside the range of left/],
  [withKeys({ left: stick(0, 0.45) }), /noise would press it/],
  [withKeys({ left: stick(0.25, 0) }), /"to" must be at least 0.04 above "from"/],
  [withKeys({ left: { adc: "STICK", from: 0 } }), /left needs "to"/],
  [withKeys({ left: { adc: "NONE", from: 0, to: 0.2 } }), /the pin NONE is missing/],
  [withKeys({ left: { pin: "STICK" } }), /left and right are both on the pin STICK/],
  [withKeys({ left: { pin: "LCD_DC" } }), /LCD_DC is an output/],
  [withKeys({ up: {} }), /exactly one of/],
  [withKeys({ up: { i2c: "0x20", bit: 3 } }), /up and down are both bit 3/],
  [withKeys({ up: { i2c: "0x20", bit: 8 } }), /a pcf8574 has bits 0 to 7/],
  [withKeys({ up: { i2c: "0x50", bit: 0 } }), /cannot be at 0x50/],
  [withKeys({ up: { i2c: "0x08", bit: 0, from: 0 } }), /"from" does not go with "i2c"/],
  [withKeys({ menu: undefined }, LADDER), /A and B together pause/],
  [{ ...MIXED, pins: { ...MIXED.pins, FIRE: 36 } }, /no pull-down/],
  [{ ...MIXED, i2c: undefined }, /needs the bus's pins/],
  [{ ...MIXED, i2c: { pinSDA: 36, pinSCL: 22 } }, /"pinSDA" must be one of/],
  [{ ...MIXED, i2c: { pinSDA: 21, pinSCL: 22, kHz: 400 } }, /a pcf8574 takes 100 kHz at most/],
  [{ ...MIXED, sPin: {} }, /BAT_EN must be high from boot/],
  [{ ...MIXED, $battery: { ...MIXED.$battery, ratio: 1 } }, /off the ADC's scale/],
])
  test(`a wrong table: ${message.source}`, () =>
    assert.throws(() => parseBoard("mine", JSON.stringify(file), "mine.board.json"), message))

test("the PCA9555 gives its inputs only once it is pointed at them, and a PCF8574 takes a pointer for outputs", () => {
  const [pca, pcf] = [EXPANDERS.pca9555.powerOn(), EXPANDERS.pcf8574.powerOn()]
  const read = part => {
    const bytes = new Uint8Array(2)
    part.read(bytes, 0x7ffb)
    return [...bytes]
  }
  assert.deepEqual([pca, pcf].map(read), [
    [0xff, 0xff],
    [0xfb, 0xfb],
  ])
  for (const part of [pca, pcf]) part.write(Uint8Array.of(0))
  assert.deepEqual([pca, pcf].map(read), [
    [0xfb, 0x7f],
    [0, 0],
  ])
})
