// What the schema of "$keys" cannot say.
import { ADC_NOISE, STICK_SLACK } from "../../virtual/adc.ts"
import type { Chip } from "../../virtual/board.ts"
import { CHIPS } from "../../virtual/chips.ts"
import { EXPANDERS } from "../../virtual/expanders.ts"
import {
  isStick,
  KEYS,
  wiredKeys,
  type AnalogKeys,
  type I2cKeys,
  type Key,
  type PinKey,
} from "../../virtual/keys.ts"
import { STICK_HYSTERESIS } from "./key-reader.ts"
import { holds, i2cKHz, i2cPins, keyRows, keyWiring, type KeyFields, type KeyRow } from "./key-table.ts"

type File = KeyFields & { archId: Chip; sPin?: Record<string, number> }
type Fail = (keys: string[], message: string) => never

const KINDS = {
  pin: { needs: [], takes: ["activeHigh", "pullDown"] },
  adc: { needs: ["from", "to"], takes: ["rest"] },
  i2c: { needs: ["bit"], takes: ["activeHigh", "part"] },
}
const OUTPUT_LABEL = /^(LCD_.*|BUZZER|AMP_EN|SD_CS)$/
const NARROWEST_RANGE = 0.04
const LADDER_CLEARANCE = 2 * ADC_NOISE
const STICK_CLEARANCE = STICK_SLACK + STICK_HYSTERESIS + ADC_NOISE
/** So that 0.14 - 0.1 counts as 0.04. */
const ROUNDING = 1e-9

/** Checks that `label` names a pin that can be read. `place` is where the file names it. */
export function checkInput(file: File, label: string, isAnalog: boolean, place: string[], fail: Fail): void {
  if (!Object.hasOwn(file.pins, label)) fail(place, `the pin ${label} is missing`)
  if (OUTPUT_LABEL.test(label)) fail(place, `${label} is an output, and cannot be read`)
  if (file.sPin?.[label] !== undefined) fail(["sPin", label], `"sPin" drives ${label}, which is an input`)
  if (i2cPins(file).includes(file.pins[label])) fail(place, `${label} is on a pin of the I2C bus`)
  const { analog } = CHIPS[file.archId]
  if (isAnalog && !analog.includes(file.pins[label]))
    fail(["pins", label], `${label} needs an analog input, one of GPIO ${analog.join(", ")}`)
}

function checkRow(key: Key, row: KeyRow, fail: Fail): void {
  const kinds = Object.entries(KINDS).filter(([kind]) => kind in row)
  if (kinds.length !== 1) fail(["$keys", key], `the key ${key} needs exactly one of "pin", "adc" and "i2c"`)
  const [[kind, { needs, takes }]] = kinds
  for (const field of needs) if (!(field in row)) fail(["$keys", key], `the key ${key} needs "${field}"`)
  for (const field of Object.keys(row))
    if (![kind, ...needs, ...takes].includes(field))
      fail(["$keys", key, field], `"${field}" does not go with "${kind}"`)
  if (row.pullDown && !row.activeHigh) fail(["$keys", key, "pullDown"], `"pullDown" needs "activeHigh"`)
}

/** Checks each two rows, so that a fault is reported at the later one. */
function checkPair([first, a]: [Key, KeyRow], [second, b]: [Key, KeyRow], fail: Fail): void {
  const place = ["$keys", second]
  const both = `${first} and ${second}`
  const differ = (field: keyof KeyRow): boolean => field in a && field in b && a[field] !== b[field]
  if (a.adc && a.adc === b.adc) {
    if (a.from! < b.to! && b.from! < a.to!) fail(place, `the ranges of ${both} overlap on ${a.adc}`)
    if (differ("rest")) fail(place, `${both} give ${a.adc} two resting levels`)
  } else if (a.i2c && Number(a.i2c) === Number(b.i2c)) {
    if (a.bit === b.bit) fail(place, `${both} are both bit ${a.bit} of ${a.i2c}`)
    if (differ("part")) fail(place, `${both} name two parts at ${a.i2c}`)
  } else if (!a.i2c && (a.pin ?? a.adc) === (b.pin ?? b.adc)) {
    fail(place, `${both} are both on the pin ${a.pin ?? a.adc}`)
  }
}

function checkPinKey(file: File, { key, label, activeHigh, hasResistor }: PinKey, fail: Fail): void {
  const gpio = file.pins[label]
  if (activeHigh && file.$pullUps?.includes(label))
    fail(["$keys", key], `${label} is active high, so with its pull-up it would always be down`)
  if (hasResistor || !CHIPS[file.archId].inputOnly.includes(gpio)) return
  const [pull, remedy] = activeHigh ? ["down", `"pullDown": true`] : ["up", `"$pullUps": ["${label}"]`]
  fail(
    ["pins", label],
    `${label} is on GPIO ${gpio}, which has no pull-${pull}: fit a resistor and add ${remedy}`,
  )
}

function checkRanges(input: AnalogKeys, fail: Fail): void {
  const { label, rest, keys } = input
  const clearance = isStick(input) ? STICK_CLEARANCE : LADDER_CLEARANCE
  for (const range of keys) {
    const { key, from, to } = range
    const place = ["$keys", key]
    if (to - from < NARROWEST_RANGE - ROUNDING)
      fail(
        place,
        `"to" must be at least ${NARROWEST_RANGE} above "from", or the ADC's noise would lose ${key}`,
      )
    if (holds(range, rest))
      fail(place, `${label} rests at ${rest}, inside the range of ${key}, which would always be down`)
    if (Math.max(from - rest, rest - to) < clearance - ROUNDING)
      fail(
        place,
        `${label} rests at ${rest}: keep the range of ${key} ${+clearance.toFixed(3)} away, or noise would press it`,
      )
  }
}

function checkExpander(file: File, { address, part, keys }: I2cKeys, fail: Fail): void {
  const { bits, maxKHz, addresses } = EXPANDERS[part]
  const place = ["$keys", keys[0].key]
  const hex = (value: number): string => `0x${value.toString(16).padStart(2, "0")}`
  if (!file.i2c) fail(place, `a key on I2C needs the bus's pins: add "i2c": { "pinSDA": 21, "pinSCL": 22 }`)
  if (!addresses.includes(address))
    fail(place, `a ${part} cannot be at ${hex(address)}, only at ${addresses.map(hex).join(", ")}`)
  if (i2cKHz(file)! > maxKHz) fail(["i2c", "kHz"], `a ${part} takes ${maxKHz} kHz at most`)
  for (const { key, bit } of keys)
    if (bit >= bits)
      fail(["$keys", key, "bit"], `a ${part} has bits 0 to ${bits - 1}. For 16 bits, add "part": "pca9555"`)
}

/** The port resets the chip at every boot if ESP-IDF refuses the bus's settings. */
function checkBus(file: File, fail: Fail): void {
  if (!file.i2c) return
  const { io } = CHIPS[file.archId]
  const [sda, scl] = i2cPins(file)
  for (const [field, gpio] of [
    ["pinSDA", sda],
    ["pinSCL", scl],
  ] as const) {
    if (!io.includes(gpio)) fail(["i2c", field], `"${field}" must be one of GPIO ${io.join(", ")}`)
    const twin = Object.keys(file.pins).find(label => file.pins[label] === gpio)
    if (twin && twin !== file.i2c[field])
      fail(["i2c", field], `GPIO ${gpio} is used twice, by ${twin} and by "${field}"`)
  }
  if (sda === scl) fail(["i2c", "pinSCL"], `"pinSDA" and "pinSCL" are both GPIO ${sda}`)
  const kHz = i2cKHz(file)!
  if (!Number.isInteger(kHz) || kHz < 50 || kHz > 1000)
    fail(["i2c", "kHz"], `"kHz" must be a whole number from 50 to 1000`)
}

export function checkKeys(file: File, fail: Fail): void {
  checkBus(file, fail)
  const rows = keyRows(file)
  // A wrong pin that is there explains more than the missing ones that it calls for, so it is checked first.
  const isPresent = ({ pin, adc }: KeyRow): boolean => Object.hasOwn(file.pins, pin ?? adc ?? "")
  for (const [key, row] of rows) checkRow(key, row, fail)
  for (const [key, row] of rows.toSorted(([, a], [, b]) => +isPresent(b) - +isPresent(a))) {
    const label = row.pin ?? row.adc
    if (label !== undefined)
      checkInput(file, label, "adc" in row, file.$keys ? ["$keys", key] : ["pins"], fail)
  }
  rows.forEach((row, i) => rows.slice(0, i).forEach(earlier => checkPair(earlier, row, fail)))
  const wiring = keyWiring(file)
  const wired = wiredKeys(wiring)
  for (const key of KEYS)
    if (key !== "menu" && !wired.includes(key)) fail(["$keys"], `the key ${key} is missing`)
  for (const key of wiring.pins) checkPinKey(file, key, fail)
  for (const input of wiring.analog) checkRanges(input, fail)
  for (const part of wiring.i2c) checkExpander(file, part, fail)
  const { a, b } = Object.fromEntries(rows)
  if (!wired.includes("menu") && a.adc && a.adc === b.adc)
    fail(
      ["$keys", "b"],
      `with no menu key, A and B together pause, but ${a.adc} can tell only one key at a time`,
    )
}
