// A board's wiring as an SVG: the display on the left of the chip, and the buttons and buzzer on its right.
import type { Board } from "./boards.ts"
import { printableLine } from "../../terminal/printable.ts"
import { CHIPS } from "../../virtual/chips.ts"
import { connections, isBuiltIn, isReadyMade, keyName, tiedHigh, type Connection } from "./connections.ts"
import { keyRows } from "./keys.ts"

const ROW = 30
const TOP = 96
const [DISPLAY_END, CHIP_START, CHIP_END, PART, RAIL] = [190, 290, 470, 560, 730]
const INK = { signal: "#2060c0", power: "#d03030", ground: "#202020" }

const escape = (text: string): string =>
  printableLine(text).replace(/[<>&]/g, mark => `&#${mark.charCodeAt(0)};`)

const text = (x: number, y: number, anchor: string, words: string, extra = ""): string =>
  `<text x="${x}" y="${y + 4}" text-anchor="${anchor}"${extra}>${escape(words)}</text>`

const wire = (path: string, ink = INK.signal): string =>
  `<path d="${path}" stroke="${ink}" stroke-width="2" fill="none"/>`

const box = (x: number, y: number, width: number, height: number, fill = "#fff"): string =>
  `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="4" fill="${fill}" stroke="#202020"/>`

const dot = (x: number, y: number): string => `<circle cx="${x}" cy="${y}" r="3"/>`

function block(start: number, end: number, rows: number, title: string, fill: string): string {
  return (
    box(start, TOP - 50, end - start, rows * ROW + 40, fill) +
    text((start + end) / 2, TOP - 32, "middle", title, ` font-weight="bold"`)
  )
}

function part({ part, terminal, label }: Connection, y: number, pullUps: string[]): string {
  const lead = wire(`M${CHIP_END} ${y}H${PART}`)
  const toGround = (x: number): string => wire(`M${x} ${y}H${RAIL}`, INK.ground) + dot(RAIL, y)
  const name = (words: string): string => text(PART + 44, y - 10, "start", words)
  if (part === "button")
    return [
      lead,
      wire(`M${PART} ${y}l30 -12`, INK.ground),
      dot(PART, y),
      dot(PART + 32, y),
      toGround(PART + 32),
      name(terminal + (pullUps.includes(label) ? " (pull-up)" : "")),
    ].join("")
  if (part === "buzzer")
    return [
      lead,
      toGround(PART),
      box(CHIP_END + 20, y - 9, 50, 18),
      text(CHIP_END + 45, y, "middle", "100 Ω"),
      box(PART, y - 11, 130, 22),
      text(PART + 65, y, "middle", "+ passive buzzer"),
    ].join("")
  return (
    lead +
    box(PART, y - 11, 155, 22) +
    text(PART + 77, y, "middle", part === "ladder" ? `analog ${terminal}` : terminal)
  )
}

/** A button on an I2C part, whose pin stands where the chip's lead would. */
function busButton(key: string, pin: string, y: number): string {
  const button = part({ part: "button", terminal: keyName(key), label: "", gpio: 0, remark: "" }, y, [])
  return button + box(CHIP_END - 120, y - 11, 130, 22) + text(CHIP_END - 55, y, "middle", pin)
}

export function wiringDiagram(board: Board): string {
  const { name, chip, panel, pullUps } = board.wiring
  // Of a board that comes partly wired, only the rest is drawn.
  const all = connections(board).filter(({ label }) => isReadyMade(board) || !isBuiltIn(board, label))
  const hasDisplay = all.some(({ part }) => part === "display")
  const supply = [
    ...tiedHigh(board).map(terminal => ({ pin: "3.3 V", terminal, ink: INK.power })),
    { pin: "GND", terminal: "GND", ink: INK.ground },
  ]
  const left = [
    ...(hasDisplay ? supply : []),
    ...all.flatMap(({ part, gpio, terminal }) =>
      part === "display" ? { pin: `GPIO ${gpio}`, terminal, ink: INK.signal } : [],
    ),
  ]
  const right = all.filter(({ part }) => part !== "display")
  const chipRows = Math.max(left.length, right.length + 1)
  const busKeys = keyRows(board.file).filter(([, { i2c, activeHigh }]) => i2c && !activeHigh)
  const rows = chipRows + busKeys.length
  const yOf = (row: number): number => TOP + row * ROW
  const [width, height] = [RAIL + 20, yOf(rows) + 10]
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" width="${width}" font-family="sans-serif" font-size="13">`,
    `<rect width="${width}" height="${height}" fill="#fff"/>`,
    text(20, 22, "start", name, ` font-size="16" font-weight="bold"`),
    block(
      20,
      DISPLAY_END,
      left.length,
      hasDisplay ? `${panel.controller.toUpperCase()} display` : "built-in display",
      "#e4eefc",
    ),
    block(CHIP_START, CHIP_END, chipRows, CHIPS[chip].name, "#f0f0f0"),
    ...left.map(
      ({ pin, terminal, ink }, row) =>
        text(DISPLAY_END - 8, yOf(row), "end", terminal) +
        wire(`M${DISPLAY_END} ${yOf(row)}H${CHIP_START}`, ink) +
        text(CHIP_START + 8, yOf(row), "start", pin),
    ),
    ...right.map(
      (connection, row) =>
        text(CHIP_END - 8, yOf(row), "end", `GPIO ${connection.gpio}`) + part(connection, yOf(row), pullUps),
    ),
    text(CHIP_END - 8, yOf(right.length), "end", "GND"),
    wire(`M${CHIP_END} ${yOf(right.length)}H${RAIL}V${TOP}`, INK.ground),
    ...busKeys.map(
      ([key, { i2c, bit }], row) =>
        busButton(key, `I2C ${i2c}, bit ${bit}`, yOf(chipRows + row) + 8) +
        wire(`M${RAIL} ${yOf(right.length)}V${yOf(chipRows + row) + 8}`, INK.ground),
    ),
    "</svg>\n",
  ].join("\n")
}
