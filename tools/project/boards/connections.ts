// What is wired to each pin of a board, in the words printed on the parts.
import type { Board } from "./boards.ts"
import { i2cPins, keyRows } from "./keys.ts"
import type { BoardFile } from "./board-file.ts"

export interface Connection {
  label: string
  gpio: number
  part: "display" | "button" | "ladder" | "buzzer" | "other"
  /** The part's terminal, or the button's name. */
  terminal: string
  remark: string
}

type Use = [label: string, Connection["part"], terminal: string, remark?: string]

const DISPLAY: Use[] = [
  ["LCD_SCK", "display", "SCK / SCL / CLK"],
  ["LCD_MOSI", "display", "SDA / MOSI / DIN"],
  ["LCD_CS", "display", "CS"],
  ["LCD_DC", "display", "DC / A0 / RS"],
  ["LCD_RST", "display", "RESET / RES"],
  ["LCD_BL", "display", "LED / BLK", "mind the backlight's current"],
]
const BUZZER: Use = ["BUZZER", "buzzer", "+", "passive, through 100 Ω; other side to GND"]
const HELD_PARTS = new Map([
  ["AMP_EN", "amplifier enable"],
  ["SD_CS", "SD card's CS"],
])

export const keyName = (key: string): string => key[0].toUpperCase() + key.slice(1)

function keyUses(file: BoardFile): Use[] {
  const rows = keyRows(file)
  const buttons = rows.flatMap(([key, { pin, activeHigh, pullDown }]): Use[] => {
    if (pin === undefined) return []
    const remarks = [
      `other side to ${activeHigh ? "3.3 V" : "GND"}`,
      file.$pullUps?.includes(pin) && "needs a pull-up to 3.3 V",
      pullDown && "needs a pull-down to GND",
    ]
    // The diagram draws a button as a switch to GND.
    const part = activeHigh ? "other" : "button"
    return [
      [
        pin,
        part,
        activeHigh ? `button ${keyName(key)} to 3.3 V` : keyName(key),
        remarks.filter(Boolean).join("; "),
      ],
    ]
  })
  const ladders = [...new Set(rows.flatMap(([, { adc }]) => adc ?? []))].map((label): Use => {
    const own = rows.filter(([, { adc }]) => adc === label)
    const ranges = own.map(([key, { from, to }]) => `${keyName(key)} ${from} to ${to}`)
    return [
      label,
      "ladder",
      own.map(([key]) => keyName(key)).join(", "),
      `${ranges.join(", ")} of full scale`,
    ]
  })
  return [...ladders, ...buttons]
}

function busConnections(file: BoardFile): Connection[] {
  return i2cPins(file).map((gpio, i) => {
    const line = ["SDA", "SCL"][i]
    const label = Object.keys(file.pins).find(label => file.pins[label] === gpio) ?? line
    return { label, gpio, part: "other", terminal: `I2C ${line}`, remark: "" }
  })
}

/** Every pin that the board uses. */
export function connections({ file }: Board): Connection[] {
  const { pins, sPin = {}, $battery } = file
  const uses = [...DISPLAY, ...keyUses(file), BUZZER]
  if ($battery)
    uses.push([$battery.pin, "other", "battery divider", `1/${$battery.ratio} of the cell's voltage`])
  for (const [label, level] of Object.entries(sPin))
    if (!uses.some(([used]) => used === label))
      uses.push([label, "other", HELD_PARTS.get(label) ?? label, `held ${level ? "high" : "low"}`])
  const own = uses.flatMap(([label, part, terminal, remark = ""]) =>
    label in pins ? { label, gpio: pins[label], part, terminal, remark } : [],
  )
  return [...own, ...busConnections(file)]
}

/** Whether the board comes with this pin wired. */
export function isBuiltIn({ file: { $toWire } }: Board, label: string): boolean {
  return !!$toWire && !$toWire.includes(label)
}

export const isReadyMade = ({ file }: Board): boolean => file.$toWire?.length === 0

/** The display's terminals that go to 3.3 V: its supply, and those that the board has no pin for. */
export function tiedHigh({ wiring: { pins } }: Board): string[] {
  const tied = DISPLAY.filter(([label]) => ["LCD_RST", "LCD_BL"].includes(label) && !(label in pins))
  return ["VCC", ...tied.map(([, , terminal]) => terminal)]
}

/** With a row of headings. */
export function wiringTable(board: Board): string[][] {
  const supply = [
    ["3.3 V", `display ${tiedHigh(board).join(", ")}`, "", ""],
    ["GND", "display GND", "", ""],
  ]
  const rows = connections(board).map(({ label, gpio, part, terminal, remark }) => [
    `GPIO ${gpio}`,
    part === "other" ? terminal : `${part === "ladder" ? "analog" : part} ${terminal}`,
    label,
    isBuiltIn(board, label) ? "built in" : remark,
  ])
  const busKeys = keyRows(board.file).flatMap(([key, { i2c, bit, activeHigh }]) => {
    const remark = isReadyMade(board) ? "built in" : `other side to ${activeHigh ? "3.3 V" : "GND"}`
    return i2c ? [[`${i2c} bit ${bit}`, `button ${keyName(key)}`, "", remark]] : []
  })
  return [
    ["Pin", "Goes to", "Label", "Remark"],
    ...(isBuiltIn(board, "LCD_SCK") ? [] : supply),
    ...rows,
    ...busKeys,
  ]
}
