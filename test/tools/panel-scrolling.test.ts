// The model of a controller's scrolling against the data sheets' examples, and what the build knows of it.
import assert from "node:assert/strict"
import { test } from "node:test"
import { needsScrolling } from "../../tools/compile/needs-scrolling.ts"
import { loadBoard } from "../../tools/project/boards/boards.ts"
import { panelEntry } from "../../tools/project/boards/panel.ts"
import { findProject } from "../../tools/project/project.ts"
import { Panel } from "../../tools/virtual/panel.ts"

const words = (...values) => values.flatMap(value => [value >> 8, value & 255])

/** A panel whose memory is white in one line and black in the others. */
function withLine(module, line, lines) {
  const panel = new Panel(module)
  const send = (command, data = [], atMs = 1000) => {
    panel.receive(Uint8Array.of(command), false, atMs)
    panel.receive(Uint8Array.from(data), true, atMs)
  }
  send(0x11, [], 200)
  send(0x3a, [5])
  send(0x29)
  const lineBytes = panel.facts.columns * 2
  send(0x2c, new Uint8Array(lines * lineBytes).fill(255, line * lineBytes, (line + 1) * lineBytes))
  const white = () => {
    const index = new Uint32Array(panel.picture().rgba.buffer).indexOf(0xffffffff)
    return [index % panel.width, Math.floor(index / panel.width)]
  }
  return { panel, send, white }
}

for (const [controller, lines] of [
  ["st7735", 160],
  ["st7789", 320],
  ["ili9341", 320],
]) {
  test(`${controller}: the start line comes first after the top fixed area, until normal mode`, () => {
    const { send, white } = withLine({ controller }, 13, lines)
    send(0x33, words(10, lines - 30, 20))
    assert.deepEqual(white(), [13, 0])
    send(0x37, words(13))
    assert.deepEqual(white(), [10, 0])
    send(0x37, words(14))
    assert.deepEqual(white(), [lines - 21, 0])
    send(0x13)
    assert.deepEqual(white(), [13, 0])
  })

  test(`${controller}: MY and MV do not turn the scrolling, and ML counts it from the other end`, () => {
    const { send, white } = withLine({ controller }, 50, lines)
    send(0x33, words(0, lines, 0))
    send(0x37, words(3))
    send(0x36, [0xe0])
    assert.deepEqual(white(), [47, 0])
    send(0x36, [0x10])
    assert.deepEqual(white(), [53, 0])
  })
}

test("an M5Stack's panel scrolls up and down", () => {
  const { send, white } = withLine({ controller: "ili9342" }, 50, 240)
  send(0x33, words(0, 240, 0))
  send(0x37, words(3))
  assert.deepEqual(white(), [0, 47])
})

test("misuse is a fault, or noise where wrong settings are allowed", () => {
  const module = { controller: "st7789", width: 240, height: 135, offsetX: 40, offsetY: 53 }
  for (const [areas, start, message] of [
    [undefined, 0, /before its areas were defined/],
    [[0, 240, 0], 0, /do not add up to the memory's 320/],
    [[40, 240, 40], 39, /line 39, outside the 240 lines from 40/],
    [[40, 240, 40], 280, /line 280, outside/],
  ]) {
    const { panel, send } = withLine(module, 0, 320)
    if (areas) send(0x33, words(...areas))
    assert.throws(() => send(0x37, words(start)), message)
    panel.clipsWindows = true
    send(0x37, words(start))
    assert.ok(panel.holdsNoise())
    send(0x13)
    assert.ok(!panel.holdsNoise())
  }
})

test("an entry scrolls by its controller's lines, and not where those run across the picture", () => {
  const { file } = loadBoard("devkit_st7735")
  const scrollerOf = $panel =>
    /scrollerOf\((.*)\)/.exec(panelEntry({ ...file, $panel }).setUp.join("\n"))?.[1]
  assert.equal(scrollerOf({ controller: "st7735", offsetX: 1 }), "160, 162, ScrollWay.Normal")
  assert.equal(scrollerOf({ controller: "st7789", width: 240, scrolling: "off" }), "320, 320, ScrollWay.Off")
  assert.equal(scrollerOf({ controller: "ili9342" }), undefined)
  assert.equal(scrollerOf({ controller: "st7789", memory: "landscape" }), undefined)
})

test("only a game that shows a map brings scrolling into a build", () => {
  const project = findProject()
  for (const game of ["2048", "blocks", "breakout", "sokoban", "sliding", "template"])
    assert.equal(needsScrolling(game, project), false, game)
  assert.equal(needsScrolling("template-platformer", project), true)
})
