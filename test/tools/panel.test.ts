// The models of the panel and the pins must refuse what real parts would not bear.
import assert from "node:assert/strict"
import { test } from "node:test"
import { loadBoard } from "../../tools/project/boards/boards.ts"
import { Panel } from "../../tools/virtual/panel.ts"
import { Pins } from "../../tools/virtual/pins.ts"
import { SpiBus } from "../../tools/virtual/spi.ts"

const RED = [0xf8, 0x00]

function awake(module = {}) {
  const panel = new Panel({ controller: "st7735", ...module })
  const send = (command, data = [], atMs = 1000) => {
    panel.receive(Uint8Array.of(command), false, atMs)
    panel.receive(Uint8Array.from(data), true, atMs)
  }
  send(0x11, [], 200)
  send(0x3a, [5])
  send(0x29)
  const pixel = (x, y) => [
    ...panel
      .picture()
      .rgba.subarray((y * panel.width + x) * 4)
      .subarray(0, 3),
  ]
  const plot = (column, row, colour = RED) => {
    send(0x2a, [column >> 8, column & 255, column >> 8, column & 255])
    send(0x2b, [row >> 8, row & 255, row >> 8, row & 255])
    send(0x2c, colour)
  }
  return { panel, send, pixel, plot }
}

for (const [madctl, x, y] of [
  [0x60, 5, 3],
  [0xa0, 154, 124],
  [0x40, 3, 5],
  [0x00, 3, 122],
  [0x80, 156, 122],
  [0x20, 5, 124],
])
  test(`with MADCTL ${madctl.toString(16)}, address (5, 3) is pixel (${x}, ${y})`, () => {
    const { send, plot, pixel } = awake()
    send(0x36, [madctl])
    plot(5, 3)
    assert.deepEqual(pixel(x, y), [255, 0, 0])
  })

test("colour order, inversion, colour mode and offsets change the picture", () => {
  const { send, plot, pixel } = awake({ bgr: true, offsetX: 1, offsetY: 2 })
  send(0x36, [0x60])
  plot(1, 2)
  assert.deepEqual(pixel(0, 0), [0, 0, 255])
  send(0x36, [0x68])
  assert.deepEqual(pixel(0, 0), [255, 0, 0])
  send(0x21)
  assert.deepEqual(pixel(0, 0), [0, 255, 255])
  send(0x3a, [6])
  plot(1, 2, [0, 0xfc, 0])
  assert.deepEqual(pixel(0, 0), [255, 0, 255])
})

test("memory starts as noise, and a sleeping panel shows none of it", () => {
  const { panel, send, pixel } = awake()
  assert.ok(panel.holdsNoise())
  send(0x10)
  assert.deepEqual(pixel(9, 9), [255, 255, 255])
})

const MISUSES = {
  "too soon": ({ send }) => (send(0x01), send(0x11, [], 1050)),
  "sleep-in came within": () => {
    const panel = new Panel({ controller: "st7789" })
    panel.receive(Uint8Array.of(0x11), false, 200)
    panel.receive(Uint8Array.of(0x10), false, 210)
  },
  "is unknown": ({ send }) => send(0x5e),
  "too many parameters": ({ send }) => send(0x36, [0, 0]),
  "ended after 2 parameters": ({ send }) => (send(0x2a, [0, 0]), send(0x2c)),
  "runs backwards": ({ send }) => send(0x2a, [0, 9, 0, 1]),
  "outside the 128x160 memory": ({ plot }) => plot(128, 0),
  "more pixels": ({ plot }) => plot(0, 0, [...RED, ...RED]),
  "inside a pixel": ({ plot, send }) => (plot(0, 0, [1]), send(0x29)),
  "reset was held low": ({ panel, send }) => (panel.setResetLine(false, 900), send(0x29)),
}
for (const [message, misuse] of Object.entries(MISUSES))
  test(`the panel fails with "${message}"`, () => assert.throws(() => misuse(awake()), new RegExp(message)))

test("pins and bus fail on misuse", () => {
  const { wiring } = loadBoard("devkit_st7735")
  const { BTN_A, LCD_CS, LCD_MOSI, LCD_SCK } = wiring.pins
  const pins = new Pins(wiring)
  assert.throws(() => pins.read(BTN_A, 0), /not set as an input/)
  pins.setMode(BTN_A, 0x01)
  assert.throws(() => pins.read(BTN_A, 0), /no pull-up/)
  assert.throws(() => pins.setMode(BTN_A, 0x12), /would short it/)
  const bus = new SpiBus(wiring, pins, new Panel(wiring.panel))
  const write = () => bus.write(Uint8Array.of(0), 500)
  assert.throws(write, /before it was set up/)
  assert.throws(() => bus.configure(LCD_SCK, LCD_MOSI, 0, 1e6), /not wired/)
  assert.throws(() => bus.configure(LCD_MOSI, LCD_SCK, 0, 40e6), /over the 27 MHz limit/)
  bus.configure(LCD_MOSI, LCD_SCK, 0, 1e6)
  assert.throws(write, /LCD_CS/)
  pins.setMode(LCD_CS, 0x22)
  assert.throws(write, /LCD_RST/)
})
