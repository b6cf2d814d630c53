// Writes a board's `readKeys` as straight-line source, in which each pin and each I2C part is read once.
import {
  isStick,
  wiredKeys,
  type AnalogKeys,
  type I2cKeys,
  type Key,
  type PinKey,
} from "../../virtual/keys.ts"
import { keyWiring, type KeyFields } from "./key-table.ts"

/** A stick's key stays down this far outside its range, so that a stick held at the edge does not chatter. */
export const STICK_HYSTERESIS = 0.05

interface Piece {
  setUp: string[]
  read: string[]
}

/** The arguments of `expander` after the address: how many bytes to read, and the register to point at. */
const I2C_READS = { pcf8574: "1", pca9555: "2, hex`00`", faces: "1" }

const bitOf = (key: Key): string => `Key.${key[0].toUpperCase()}${key.slice(1)}`
const indented = (lines: string[]): string[] => lines.map(line => `  ${line}`)

function pinPiece({ key, label, activeHigh }: PinKey): Piece {
  const mode = activeHigh ? "InputPullDown" : "InputPullUp"
  return {
    setUp: [`const ${key}Pin = input(${JSON.stringify(label)}, GPIOMode.${mode})`],
    read: [`if (${key}Pin.value === ${activeHigh ? 1 : 0}) keys |= ${bitOf(key)}`],
  }
}

function analogPiece(input: AnalogKeys, index: number): Piece {
  const level = `level${index}`
  const edge = (key: Key, at: number, outwards: number): string =>
    isStick(input)
      ? `(before & ${bitOf(key)} ? ${+(at + outwards * STICK_HYSTERESIS).toFixed(6)} : ${at})`
      : `${at}`
  const highestFirst = input.keys.toSorted((a, b) => b.from - a.from)
  /** The tests so far have ruled out every level from here up, so a range that ends here needs no upper bound. */
  let ruledOutFrom = 1
  const tests = highestFirst.map(({ key, from, to }, i) => {
    const isOpenAbove = to === ruledOutFrom
    if (isOpenAbove) ruledOutFrom = from
    const bounds = [
      from > 0 && `${level} >= ${edge(key, from, -1)}`,
      !isOpenAbove && `${level} < ${edge(key, to, 1)}`,
    ].filter(Boolean)
    const test = bounds.length ? `if (${bounds.join(" && ")}) ` : ""
    return `${i ? "else " : ""}${test}keys |= ${bitOf(key)}`
  })
  return {
    setUp: [`const analog${index} = input(${JSON.stringify(input.label)}, GPIOMode.AnalogIn)`],
    read: [`const ${level} = analog${index}.value`, ...tests],
  }
}

function i2cPiece({ address, part, keys }: I2cKeys, index: number): Piece {
  const bits = `bits${index}`
  const mask = keys.reduce((sum, { bit }) => sum | (1 << bit), 0)
  const idle = keys.reduce((sum, { bit, activeHigh }) => (activeHigh ? sum : sum | (1 << bit)), 0)
  const tests = keys.map(
    ({ key, bit, activeHigh }) =>
      `if ((${bits} & ${1 << bit}) ${activeHigh ? "!==" : "==="} 0) keys |= ${bitOf(key)}`,
  )
  return {
    setUp: [`const readPart${index} = expander(0x${address.toString(16)}, ${I2C_READS[part]})`],
    read: [
      `const ${bits} = readPart${index}()`,
      `if ((${bits} & ${mask}) !== ${idle} && ${bits} !== NO_ANSWER) {`,
      ...indented(tests),
      "}",
    ],
  }
}

export function keysEntry(file: KeyFields): { imports: string[]; fields: string[] } {
  const wiring = keyWiring(file)
  const { pins, analog, i2c } = wiring
  const pieces = [...pins.map(pinPiece), ...analog.map(analogPiece), ...i2c.map(i2cPiece)]
  if (analog.some(isStick)) pieces.push({ setUp: ["let before = 0"], read: ["before = keys"] })
  const read = ["let keys = 0", ...pieces.flatMap(piece => piece.read), "return keys"]
  const body = [...pieces.flatMap(piece => piece.setUp), "return (): number => {", ...indented(read), "}"]
  const imports = [`import { Key } from "../device/keys"`]
  if (pins.length || analog.length)
    imports.push(`import { GPIOMode } from "@devicescript/core"`, `import { input } from "../hardware/pins"`)
  if (i2c.length) imports.push(`import { expander, NO_ANSWER } from "../hardware/expander"`)
  return {
    imports,
    fields: [
      `hasMenuKey: ${wiredKeys(wiring).includes("menu")}`,
      ["readKeys: (() => {", ...indented(body), "})()"].join("\n  "),
    ],
  }
}
