// What is wired to each pin of a board, in the words printed on the parts.
import type { Board } from "./boards.ts"

export interface Connection {
  label: string
  gpio: number
  part: "display" | "button" | "ladder" | "buzzer" | "other"
  /** The part's terminal, or the button's name. */
  terminal: string
  remark: string
}

const PINS: Record<string, [Connection["part"], terminal: string, remark?: string]> = {
  LCD_SCK: ["display", "SCK / SCL / CLK"],
  LCD_MOSI: ["display", "SDA / MOSI / DIN"],
  LCD_CS: ["display", "CS"],
  LCD_DC: ["display", "DC / A0 / RS"],
  LCD_RST: ["display", "RESET / RES"],
  LCD_BL: ["display", "LED / BLK", "mind the backlight's current"],
  BTN_UP: ["button", "Up"],
  BTN_DOWN: ["button", "Down"],
  BTN_LEFT: ["button", "Left"],
  BTN_RIGHT: ["button", "Right"],
  BTN_A: ["button", "A"],
  BTN_B: ["button", "B"],
  BTN_MENU: ["button", "Menu"],
  JOY_X: ["ladder", "Left and Right", "over 3/4 of full scale for Left, about 1/2 for Right"],
  JOY_Y: ["ladder", "Up and Down", "over 3/4 of full scale for Up, about 1/2 for Down"],
  BUZZER: ["buzzer", "+", "passive, through 100 Ω; other side to GND"],
  AMP_EN: ["other", "amplifier enable", "held high"],
  SD_CS: ["other", "SD card's CS", "held high"],
}

export function connections({ wiring: { pins, pullUps } }: Board): Connection[] {
  return Object.entries(PINS).flatMap(([label, [part, terminal, remark = ""]]) => {
    if (part === "button")
      remark = `other side to GND${pullUps.includes(label) ? "; needs a pull-up to 3.3 V" : ""}`
    return label in pins ? { label, gpio: pins[label], part, terminal, remark } : []
  })
}

/** The display's terminals that go to 3.3 V: its supply, and those that the board has no pin for. */
export function tiedHigh({ wiring: { pins } }: Board): string[] {
  return ["VCC", ...["LCD_RST", "LCD_BL"].filter(label => !(label in pins)).map(label => PINS[label][1])]
}

/** With a row of headings. */
export function wiringTable(board: Board): string[][] {
  const rows = connections(board).map(({ label, gpio, part, terminal, remark }) => [
    `GPIO ${gpio}`,
    part === "other" ? terminal : `${part} ${terminal}`,
    label,
    remark,
  ])
  return [
    ["Pin", "Goes to", "Label", "Remark"],
    ["3.3 V", `display ${tiedHigh(board).join(", ")}`, "", ""],
    ["GND", "display GND", "", ""],
    ...rows,
  ]
}
