// The checks of the ESP32 port that the VM lacks, as the model holds them.
import assert from "node:assert/strict"
import { readFileSync } from "node:fs"
import { join } from "node:path"
import { test } from "node:test"
import { encodeSound } from "../../tools/compile/art/sound.ts"
import { loadBoard } from "../../tools/project/boards/boards.ts"
import { CHIPS } from "../../tools/virtual/chips.ts"
import { parseBoard } from "../../tools/project/boards/parse.ts"
import { ROOT } from "../../tools/disk/paths.ts"
import { lightOf } from "../../tools/virtual/backlight.ts"
import { I2cBus } from "../../tools/virtual/i2c.ts"
import { Panel } from "../../tools/virtual/panel.ts"
import { Pins } from "../../tools/virtual/pins.ts"
import { toneDuty } from "../../tools/virtual/pwm.ts"
import { Services } from "../../tools/virtual/services.ts"
import { SpiBus } from "../../tools/virtual/spi.ts"
import { firmwareFor } from "../support/player.ts"

const [OFF, ANALOG, HIGH, LOW] = [0x00, 0x03, 0x12, 0x22]

/** A bus that is ready to send a command. */
function busOf(board, clockHz) {
  const { wiring } = loadBoard(board)
  const pins = new Pins(wiring)
  const levels = { LCD_CS: LOW, LCD_DC: LOW, LCD_RST: HIGH, SD_CS: HIGH }
  for (const [label, mode] of Object.entries(levels))
    if (label in wiring.pins) pins.setMode(wiring.pins[label], mode)
  const bus = new SpiBus(wiring, pins, new Panel(wiring.panel))
  const configure = hertz => bus.configure(wiring.pins.LCD_MOSI, wiring.pins.LCD_SCK, 0, hertz)
  configure(clockHz)
  return { wiring, pins, configure, send: () => bus.write(Uint8Array.of(0x29), 500) }
}

test("a pin takes only the modes that its chip gives it", () => {
  for (const [board, gpio, mode, message] of [
    ["devkit_st7735", 24, OFF, /an ESP32 lacks GPIO 24/],
    ["c3_st7735", 22, LOW, /an ESP32-C3 lacks GPIO 22/],
    ["devkit_st7735", 34, LOW, /cannot be an output/],
    ["devkit_st7735", 4, ANALOG, /not on the ADC/],
    ["c3_st7735", 5, ANALOG, /not on the ADC/],
    ["s3_st7789", 11, ANALOG, /not on the ADC/],
  ])
    assert.throws(() => new Pins(loadBoard(board).wiring).setMode(gpio, mode), message)
})

test("a board file may not drive an input-only pin at boot", () => {
  const text = readFileSync(join(ROOT, "boards", "odroid_go.board.json"), "utf8")
  assert.throws(
    () => parseBoard("mine", text.replace('"SD_CS": 1', '"SD_CS": 1, "JOY_X": 0'), "mine.board.json"),
    /mine.board.json:\d+:\d+: "sPin" drives JOY_X, but GPIO 34 is input-only/,
  )
})

test("the SPI clock is the nearest that the chip can divide from 80 MHz", () => {
  assert.throws(() => busOf("s3_st7789", 62e6), /62 MHz, which the chip makes 80 MHz, is over the 62.5 MHz/)
  assert.throws(() => busOf("odroid_go", 34e6), /which the chip makes 40 MHz, is over the 26.7 MHz/)
  assert.throws(() => busOf("odroid_go", 0), /refuses a clock of 0 Hz/)
  assert.ok(busOf("odroid_go", 27e6).send() < busOf("odroid_go", 26e6).send())
  assert.equal(busOf("s3_st7789", 55e6).send(), busOf("s3_st7789", 40e6).send())
})

test("a mode takes a pin from the SPI bus, and only a different set-up wins it back", () => {
  const { wiring, pins, configure, send } = busOf("devkit_st7735", 26e6)
  pins.setMode(wiring.pins.LCD_SCK, LOW)
  assert.throws(send, /LCD_SCK: setting its mode took it from the SPI bus/)
  configure(26e6)
  assert.throws(send, /LCD_SCK/)
  configure(20e6)
  assert.ok(send() > 0)
})

test("an I2C transaction writes or reads, but not both", () => {
  const bus = new I2cBus(loadBoard("esplay_micro").wiring)
  const transact = (written, count) =>
    bus.transact(0x20, Uint8Array.from(written), new Uint8Array(count), new Set()).result
  assert.deepEqual([transact([0xff], 0), transact([], 1)], [0, 0])
  assert.throws(() => transact([0], 2), /no STOP between them/)
})

test("a backlight is dark only while its pin is held", () => {
  const light = (intensities, settings) => intensities.map(intensity => lightOf(intensity, settings))
  assert.deepEqual(light([0, 1, 63, 64, 0xffff], { dimmable: 1 }), [1, 0, 0, 1 / 1023, 1])
  assert.deepEqual(light([0, 1, 0xffff], {}), [1, 1, 1])
  assert.deepEqual(light([0, 1, 0xffff], { dimmable: 1, activeLow: 1 }), [0, 1 / 1024, 1])
})

test("the services follow their commands, and fail on a tone that the chip would not play", async () => {
  const { board, image } = await firmwareFor()
  const services = new Services(board.wiring, image, [])
  const [BUZZER, BULB, TONE, INTENSITY] = [1, 2, 0x80, 0x2001]
  const send = (service, command, ...halves) => {
    const packet = new Uint8Array(
      Uint16Array.of(halves.length * 2 + (service << 8), command, ...halves).buffer,
    )
    services.receive(Uint8Array.of(0, 0, 0, 0, ...Buffer.from("PocketAr"), ...packet), 0)
  }
  assert.equal(services.backlight, 1)
  send(BULB, INTENSITY, 1)
  assert.equal(services.backlight, 0)
  assert.throws(() => send(BUZZER, TONE, 0, 0, 20), /no period resets the chip/)
  assert.throws(() => send(BUZZER, TONE, 1000, 1, 20), /holds the pin high/)
  assert.throws(() => send(BUZZER, TONE, 1000, 1100, 20), /longer than its period/)
  assert.throws(() => send(BUZZER, TONE, 16314, 8154, 20), /overflows into silence/)
  assert.throws(() => send(BUZZER, TONE, 1000, 500), /4 bytes is ignored/)
  send(BUZZER, TONE, 1000, 500, 20)
  send(BUZZER, INTENSITY, 0)
  assert.throws(() => send(BUZZER, TONE, 1000, 500, 20), /holds the pin high/)
})

test("every note that an art file can hold sounds on every chip", () => {
  const notes = [..."2345678"].flatMap(octave =>
    [..."CDEFGAB"].flatMap(letter => [letter + octave, `${letter}#${octave}`]),
  )
  for (const chip of Object.keys(CHIPS)) {
    const duties = notes.map(note => {
      const [periodUs, dutyUs] = new Uint16Array(encodeSound([`${note}:20`]).buffer)
      return toneDuty(chip, periodUs, dutyUs, 255)
    })
    assert.ok(duties.every(duty => duty > 0.2 && duty < 0.52))
    const thin = notes.filter((_, i) => duties[i] < 0.49)
    assert.deepEqual(thin, chip === "esp32" ? ["C2", "C#2", "D2"] : [])
  }
})
