// Reads a board file, and names the pin or the field at fault.
import {
  CONTROLLERS,
  type BatteryDivider,
  type Chip,
  type PanelModule,
  type Wiring,
} from "../../virtual/board.ts"
import { CHIPS } from "../../virtual/chips.ts"
import { checkBattery } from "./battery.ts"
import { checkKeys, i2cKHz, keyRows, keyWiring, type KeyFields } from "./keys.ts"
import { checkPanel } from "./panel.ts"
import { JsonFile } from "../json.ts"

const MAX_LABEL = 10
const REQUIRED = ["LCD_SCK", "LCD_MOSI", "LCD_DC"]
const BUTTONS = ["BTN_A", "BTN_B", "BTN_UP", "BTN_DOWN", "BTN_LEFT", "BTN_RIGHT"]
const LADDERS = ["JOY_X", "JOY_Y"]
const OPTIONAL = ["LCD_CS", "LCD_RST", "LCD_BL", "BTN_MENU", "BUZZER", "AMP_EN", "SD_CS"]
const LABELS = [...REQUIRED, ...BUTTONS, ...LADDERS, ...OPTIONAL]
/** Pins that must be high from boot, which `sPin` sees to. */
const HIGH_AT_BOOT = ["AMP_EN", "SD_CS"]

export interface BoardFile extends KeyFields {
  devName: string
  archId: Chip
  productId: string
  pins: Record<string, number>
  sPin?: Record<string, number>
  $panel: PanelModule
  $battery?: BatteryDivider
  $notes?: string[]
  $services?: unknown
}

/** Reports a fault at the key that `keys` lead to. */
type Fail = (keys: string[], message: string) => never

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value)

function checkPin(label: string, gpio: number, file: BoardFile, fail: Fail): void {
  const { name, io, inputOnly } = CHIPS[file.archId]
  const place = ["pins", label]
  if (label.length > MAX_LABEL) fail(place, `the label ${label} is longer than ${MAX_LABEL} characters`)
  const inputs = [...keyRows(file).map(([, row]) => row.pin ?? row.adc), file.$battery?.pin]
  if (![...LABELS, ...inputs, file.$battery?.enable].includes(label))
    fail(place, `${label} is not a label that the firmware knows: ${LABELS.join(", ")}`)
  if (!Number.isInteger(gpio)) fail(place, `${label} must be a GPIO number, not ${JSON.stringify(gpio)}`)
  if (!io.includes(gpio) && !inputOnly.includes(gpio))
    fail(
      place,
      `${label} is on GPIO ${gpio}, which an ${name} lacks or keeps for its flash, memory or USB link. Use one of ${io.join(", ")}`,
    )
  const twin = Object.keys(file.pins).find(other => file.pins[other] === gpio)
  if (twin !== label) fail(place, `GPIO ${gpio} is used twice, by ${twin} and by ${label}`)
  if (inputOnly.includes(gpio) && !inputs.includes(label) && !/^(BTN|JOY)_/.test(label))
    fail(place, `${label} is an output, but GPIO ${gpio} is input-only`)
  if (inputOnly.includes(gpio) && file.sPin?.[label] !== undefined)
    fail(
      ["sPin", label],
      `"sPin" drives ${label}, but GPIO ${gpio} is input-only, so the chip would reset at every boot`,
    )
  if (HIGH_AT_BOOT.includes(label) && file.sPin?.[label] !== 1)
    fail(place, `${label} must be high from boot: add "sPin": { "${label}": 1 }`)
}

/** The compiler makes a method of each service's name, and quotes the rest of it in a comment. */
function checkServices(services: unknown, fail: Fail): void {
  const place = ["$services"]
  if (!Array.isArray(services) || !services.every(isObject))
    fail(place, `"$services" must be a list of objects`)
  for (const entry of services) {
    const { service, name } = entry
    if (typeof service !== "string") fail(place, `each of "$services" needs a "service"`)
    const method = name || service.replace(/.*:/, "")
    if (!/^[\w:]+$/.test(service) || typeof method !== "string" || !/^[\p{L}\d_$]+$/u.test(method))
      fail(place, `a "service" and its "name" may hold only letters, digits and underscores`)
    if (JSON.stringify(entry).includes("*/")) fail(place, `the service ${method} may not hold "*/"`)
  }
}

export function parseBoard(id: string, text: string, path: string): { file: BoardFile; wiring: Wiring } {
  const json = new JsonFile(text, path)
  const fail: Fail = (keys, message) => json.fail(keys, message)
  if (!isObject(json.value)) fail([], "a board file holds one JSON object")
  const file = json.value as unknown as BoardFile
  if (!/^\w+$/.test(id)) fail([], `a board's id may hold only letters, digits and underscores, not "${id}"`)
  if (typeof file.devName !== "string" || !file.devName)
    fail(["devName"], `"devName" must give the board's name`)
  if (!Object.hasOwn(CHIPS, file.archId))
    fail(["archId"], `"archId" must be one of ${Object.keys(CHIPS).join(", ")}`)
  if (!/^0x3[0-9a-f]{7}$/i.test(file.productId))
    fail(["productId"], `"productId" must look like "0x3xxxxxxx"`)
  if (!isObject(file.pins)) fail(["pins"], `"pins" must give a GPIO number for each label`)
  if (!Array.isArray(file.$pullUps ?? [])) fail(["$pullUps"], `"$pullUps" must be a list of labels`)
  const notes = file.$notes ?? []
  if (!Array.isArray(notes) || notes.some(note => typeof note !== "string"))
    fail(["$notes"], `"$notes" must be a list of sentences`)
  checkServices(file.$services ?? [], fail)

  json.refuseRepeatedKeys(["pins"])
  for (const [label, gpio] of Object.entries(file.pins)) checkPin(label, gpio, file, fail)
  for (const label of REQUIRED) if (!(label in file.pins)) fail(["pins"], `the pin ${label} is missing`)
  if (!CONTROLLERS.includes(file.$panel?.controller))
    fail(["$panel"], `"$panel" needs a "controller", one of ${CONTROLLERS.join(", ")}`)
  checkPanel(file, fail)
  checkKeys(file, fail)
  checkBattery(file, fail)

  const { devName: name, archId: chip, pins, $panel: panel, $pullUps: pullUps = [] } = file
  const inputs = { keys: keyWiring(file), i2cKHz: i2cKHz(file), battery: file.$battery }
  return { file, wiring: { id, name, chip, pins, panel, pullUps, ...inputs } }
}
