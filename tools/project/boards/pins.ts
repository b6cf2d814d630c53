// The pins of a board file, held against what the chip can do and what the firmware uses.
import { CHIPS } from "../../virtual/chips.ts"
import { didYouMean } from "../nearest.ts"
import { keyRows } from "./keys.ts"
import type { BoardFile, Fail } from "./board-file.ts"

const MAX_LABEL = 10
const REQUIRED = ["LCD_SCK", "LCD_MOSI", "LCD_DC"]
/** The compiler itself has to know these pins, since they are given to services. */
const SERVICE_LABELS = ["LCD_BL", "BUZZER"]
/** Pins that must be high from boot, which `sPin` sees to. */
const HIGH_AT_BOOT = ["AMP_EN", "SD_CS"]
const OUTPUTS = [...REQUIRED, "LCD_CS", "LCD_RST", ...SERVICE_LABELS, ...HIGH_AT_BOOT]
/** What the keys are called in a file with no "$keys". */
const KEY_LABELS = [
  "BTN_UP",
  "BTN_DOWN",
  "BTN_LEFT",
  "BTN_RIGHT",
  "BTN_A",
  "BTN_B",
  "BTN_MENU",
  "JOY_X",
  "JOY_Y",
]

function inputLabels(file: BoardFile): string[] {
  const keys = file.$keys ? keyRows(file).flatMap(([, row]) => row.pin ?? row.adc ?? []) : KEY_LABELS
  return file.$battery ? [...keys, file.$battery.pin] : keys
}

function checkLabel(label: string, place: string[], file: BoardFile, fail: Fail): void {
  if (label.length > MAX_LABEL) fail(place, `the label ${label} is longer than ${MAX_LABEL} characters`)
  if (!/^[A-Za-z]\w*$/.test(label))
    fail(place, `${label} is not a label: it must be a letter, then letters, digits or underscores`)
  const named = [file.i2c?.pinSDA, file.i2c?.pinSCL, file.$battery?.enable].filter(
    pin => typeof pin === "string",
  )
  const used = [...OUTPUTS, ...inputLabels(file), ...named, ...Object.keys(file.sPin ?? {})]
  const vacant = used.filter(other => !(other in file.pins))
  if (!used.includes(label))
    fail(
      place,
      `${label} is not a label that the firmware uses, and "sPin" does not hold it. ${didYouMean(label, vacant.length ? vacant : used)}`,
    )
  if (HIGH_AT_BOOT.includes(label) && file.sPin?.[label] !== 1)
    fail(place, `${label} must be high from boot: add "sPin": { "${label}": 1 }`)
}

function checkGpio(label: string, place: string[], file: BoardFile, fail: Fail): void {
  const { name, io, inputOnly, psram = [] } = CHIPS[file.archId]
  const gpio = file.pins[label]
  if (!io.includes(gpio) && !inputOnly.includes(gpio))
    fail(
      place,
      `${label} is on GPIO ${gpio}, which an ${name} lacks or keeps for its flash, memory or USB link. Use one of ${io.filter(pin => !psram.includes(pin)).join(", ")}`,
    )
  const twin = Object.keys(file.pins).find(other => file.pins[other] === gpio)
  if (twin !== label) fail(place, `GPIO ${gpio} is used twice, by ${twin} and by ${label}`)
  if (psram.includes(gpio) && SERVICE_LABELS.includes(label))
    fail(place, `${label} cannot be on GPIO ${gpio}, which DeviceScript's compiler keeps for PSRAM`)
  if (psram.includes(gpio) && place[0] === "pins")
    fail(
      place,
      `${label} is on GPIO ${gpio}, which some modules keep for PSRAM or flash. If yours is a WROOM, move it to "$psramPins": { "${label}": ${gpio} }`,
    )
  if (!psram.includes(gpio) && place[0] === "$psramPins")
    fail(place, `on an ${name}, ${label} belongs in "pins"`)
  if (!inputOnly.includes(gpio)) return
  if (file.sPin?.[label] !== undefined)
    fail(
      ["sPin", label],
      `"sPin" drives ${label}, but GPIO ${gpio} is input-only, so the chip would reset at every boot`,
    )
  if (!inputLabels(file).includes(label)) fail(place, `${label} is an output, but GPIO ${gpio} is input-only`)
}

/** Comes first, or the label that was meant would be blamed for being unused. */
function checkReferences(file: BoardFile, labels: string[], fail: Fail): void {
  const check = (place: string[], label?: string): void => {
    if (label === undefined || labels.includes(label)) return
    fail(place, `"${place[0]}" names ${label}, which is not in "pins". ${didYouMean(label, labels)}`)
  }
  check(["$battery", "pin"], file.$battery?.pin)
  check(["$battery", "enable"], file.$battery?.enable)
  // Any other missing pin of a key is for `checkKeys` to report.
  const isMiscased = (label?: string): boolean =>
    labels.some(own => own.toLowerCase() === label?.toLowerCase())
  for (const [key, { pin, adc }] of file.$keys ? keyRows(file) : [])
    if (isMiscased(pin ?? adc)) check(["$keys", key], pin ?? adc)
}

/** `file.pins` holds those of "$psramPins" too. */
export function checkPins(file: BoardFile, fail: Fail): void {
  const labels = Object.keys(file.pins)
  checkReferences(file, labels, fail)
  for (const label of labels) {
    const place = [Object.hasOwn(file.$psramPins ?? {}, label) ? "$psramPins" : "pins", label]
    checkLabel(label, place, file, fail)
    checkGpio(label, place, file, fail)
  }
  for (const label of REQUIRED) if (!labels.includes(label)) fail(["pins"], `the pin ${label} is missing`)
  // A file of release 1.0.0 could keep the level of a pin that it had dropped.
  for (const label of Object.keys(file.sPin ?? {}))
    if (!labels.includes(label) && !HIGH_AT_BOOT.includes(label))
      fail(["sPin", label], `"sPin" holds ${label}, which is not in "pins". ${didYouMean(label, labels)}`)
  for (const label of file.$toWire ?? [])
    if (!labels.includes(label))
      fail(["$toWire"], `"$toWire" names ${label}, which is not in "pins". ${didYouMean(label, labels)}`)
}
