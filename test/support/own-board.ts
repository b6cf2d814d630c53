// Boards of a test's own making: the default board's display, with other keys.
import { mkdirSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { buildFirmware } from "../../tools/compile/build.ts"
import { scratch } from "./cli.ts"

const ownBoard = ({ pins, ...fields }) => ({
  devName: "Mine",
  archId: "esp32",
  productId: "0x3a7c0dff",
  $panel: { controller: "st7735" },
  ...fields,
  pins: { LCD_SCK: 14, LCD_MOSI: 13, LCD_CS: 5, LCD_DC: 27, LCD_RST: 26, ...pins },
})

export async function buildOwnBoard(file, options = {}) {
  const [home, folder] = [process.cwd(), scratch()]
  mkdirSync(join(folder, "boards"))
  writeFileSync(join(folder, "boards", "mine.board.json"), JSON.stringify(file))
  process.chdir(folder)
  try {
    return await buildFirmware({ ...options, board: "mine" })
  } finally {
    process.chdir(home)
  }
}

/** One key on each of the three I2C parts, a thumbstick, an active-high pin, and a battery. */
export const MIXED = ownBoard({
  pins: { STICK: 35, FIRE: 32, BATTERY: 34, BAT_EN: 25 },
  sPin: { BAT_EN: 1 },
  i2c: { pinSDA: 21, pinSCL: 22 },
  $battery: { pin: "BATTERY", ratio: 2, enable: "BAT_EN" },
  $keys: {
    up: { i2c: "0x08", bit: 0 },
    down: { i2c: "0x20", bit: 3 },
    left: { adc: "STICK", from: 0, to: 0.25 },
    right: { adc: "STICK", from: 0.75, to: 1 },
    a: { pin: "FIRE", activeHigh: true },
    b: { i2c: "0x21", bit: 2, part: "pca9555" },
    menu: { i2c: "0x21", bit: 15 },
  },
})

/** Every key on one ladder that is pulled up. */
export const LADDER = ownBoard({
  pins: { LADDER: 35 },
  $keys: Object.fromEntries(
    ["up", "down", "left", "right", "a", "b", "menu"].map((key, i) => [
      key,
      { adc: "LADDER", from: i / 8, to: (i + 1) / 8 },
    ]),
  ),
})
