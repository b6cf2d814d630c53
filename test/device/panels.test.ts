// Panels of other sizes, offsets and wirings than the boards that are played in depth.
import assert from "node:assert/strict"
import { test } from "node:test"
import { buildFirmware } from "../../tools/compile/build.ts"
import { NIGHT } from "../../tools/harness/screen.ts"
import { loadBoard } from "../../tools/project/boards/boards.ts"
import { checkPanel, panelEntry } from "../../tools/project/boards/panel.ts"
import { Panel } from "../../tools/virtual/panel.ts"
import { Player, switchOn } from "../support/player.ts"
import { Screen } from "../support/screen.ts"

const { file, wiring } = loadBoard("devkit_st7735")

const PANELS = [
  { controller: "st7789", width: 240, height: 135, offsetX: 40, offsetY: 52, turned: true, inverted: true },
  { controller: "st7789", width: 240, height: 320, memory: "landscape" },
  { controller: "st7789", width: 296, height: 240, turned: true, mirrored: true, bgr: true },
  {
    controller: "st7789",
    width: 240,
    height: 240,
    offsetY: 80,
    memory: "landscape",
    turned: true,
    mirrored: true,
  },
  { controller: "ili9341", width: 161, height: 121, offsetX: 7, offsetY: 100 },
  { controller: "ili9342", bgr: true, turned: true },
]

/** One image for all of them: the uptime at which it starts, in hours, says which panel it drives. */
const firmware = await buildFirmware({
  games: ["template"],
  edit(sources) {
    const parts = PANELS.map($panel => panelEntry({ ...file, $panel }))
    const names = new Map()
    for (const line of parts.flatMap(({ imports }) => imports)) {
      const [, list, from] = /\{ (.*) \} from (.*)/.exec(line)
      for (const name of list.split(", ")) names.set(name, from)
    }
    const starts = parts.map(
      ({ setUp, fields }) => `async () => {
        ${setUp.join("\n")}
        await runArcade({ ${fields.join(", ")}, hasMenuKey: true, readKeys: startButtons() })
      }`,
    )
    sources.set(
      "src/boards/devkit_st7735.ts",
      `import { millis } from "@devicescript/core"
      import { startButtons } from "../hardware/buttons"
      import { runArcade } from "../shell/arcade"
      ${[...names].map(([name, from]) => `import { ${name} } from ${from}`).join("\n")}
      const starts = [${starts.join(", ")}]
      await starts[Math.idiv(millis(), 3600000)]()`,
    )
  },
})
const switchOnWith = (index, panel = PANELS[index], options = {}) =>
  new Player(firmware, { wiring: { ...wiring, panel }, uptimeMs: index * 3_600_000, ...options })

const reference = (await switchOn()).screen

for (const [index, panel] of PANELS.entries())
  test(`the canvas is centred, and the rest cleared, on ${JSON.stringify(panel)}`, () => {
    const { handheld } = switchOnWith(index)
    const picture = handheld.picture()
    assert.equal(new Screen(picture).difference(reference), undefined)
    assert.equal(handheld.showedNoise, false)
    for (const at of [0, picture.rgba.length - 4])
      assert.equal(Buffer.from(picture.rgba).readUIntBE(at, 3), NIGHT)
  })

test("the self-test moves the picture to a glass that lies at the other end of its memory, and keeps that", () => {
  const real = { ...PANELS[3], offsetY: 0 }
  const player = switchOnWith(3, real, { hold: ["b"] }).play("-b wait:1500")
  assert.equal(player.screen.find("Self-test").y, 4 + 80)
  assert.equal(player.play("down*4 a wait:500").screen.find("Self-test").y, 4)
  player.choose("Keep and leave").wait(500)
  const again = switchOnWith(3, real, { flash: player.handheld.flash() })
  assert.equal(again.screen.difference(reference), undefined)
})

for (const [glass, inverted] of [
  ["TN", false],
  ["IPS", true],
])
  test(`one image shows true colours on an M5Stack with ${glass} glass`, async () => {
    const m5stack = loadBoard("m5stack_faces").wiring
    const panel = { ...m5stack.panel, inverted }
    const { screen } = await switchOn({ board: "m5stack_faces", wiring: { ...m5stack, panel } })
    assert.equal(screen.difference(reference), undefined)
  })

// The addresses that TFT_eSPI uses for these modules, which sends by row.
for (const [module, madctl, column, row] of [
  [{ controller: "st7789", width: 240, height: 135, offsetX: 40, offsetY: 53 }, 0x60, 40, 53],
  [{ controller: "st7789", width: 240, height: 135, offsetX: 40, offsetY: 52, turned: true }, 0xa0, 40, 52],
  [{ controller: "st7789", width: 240, height: 240, memory: "landscape" }, 0x00, 0, 0],
  [{ controller: "st7789", width: 240, height: 240, offsetX: 80, turned: true }, 0xa0, 80, 0],
  [{ controller: "ili9341" }, 0x20, 0, 0],
  [{ controller: "ili9342" }, 0x00, 0, 0],
])
  test(`with MADCTL ${madctl}, (${column}, ${row}) is the top left of ${JSON.stringify(module)}`, () => {
    const panel = new Panel(module)
    const commands = [
      [0x11],
      [0x3a, 5],
      [0x29],
      [0x36, madctl],
      [0x2a, 0, column, 0, column + 1],
      [0x2b, 0, row, 0, row],
    ]
    for (const [i, [command, ...data]] of [...commands, [0x2c, 0xf8, 0, 0, 0x1f]].entries()) {
      panel.receive(Uint8Array.of(command), false, 200 * (i + 1))
      panel.receive(Uint8Array.from(data), true, 200 * (i + 1))
    }
    assert.deepEqual([...panel.picture().rgba.subarray(0, 8)], [255, 0, 0, 255, 0, 0, 255, 255])
  })

const without = (...labels) =>
  Object.fromEntries(Object.entries(file.pins).filter(([label]) => !labels.includes(label)))
for (const [$panel, pins, message] of [
  [{ controller: "st7735", height: 80 }, file.pins, /160x80 is too small: the games are drawn at 160x120/],
  [{ controller: "st7789", width: 480 }, file.pins, /a width of 480 .* past the 320 pixels/],
  [{ controller: "st7735", clockHz: 40e6 }, file.pins, /40 MHz is over the 27 MHz limit/],
  [{ controller: "st7789", spiMode: 0 }, without("LCD_CS"), /needs SPI mode 3/],
  [{ controller: "st7789" }, without("LCD_CS", "LCD_RST"), /needs LCD_RST/],
  [
    { controller: "ili9342", resetTellsIps: true },
    without("LCD_RST"),
    /"resetTellsIps" needs the pin LCD_RST/,
  ],
])
  test(`a panel is refused: ${message}`, () => {
    const fail = (_, why) => assert.fail(why)
    assert.throws(() => checkPanel({ ...file, $panel, pins }, fail), message)
  })
