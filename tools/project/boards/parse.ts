// Reads a board file, and names the pin or the field at fault.
import type { Wiring } from "../../virtual/board.ts"
import { validate } from "../validate.ts"
import { checkBattery } from "./battery.ts"
import type { BoardFile, Fail } from "./board-file.ts"
import { checkKeys, i2cKHz, keyWiring } from "./keys.ts"
import { checkPanel } from "./panel.ts"
import { checkPins } from "./pins.ts"
import { BOARD_SCHEMA } from "./schema.ts"

/** The compiler makes a method of each service's name, and quotes the rest of it in a comment. */
function checkServices({ $services = [] }: BoardFile, fail: Fail): void {
  const place = ["$services"]
  for (const entry of $services) {
    const { service, name } = entry
    const method = name || service.replace(/.*:/, "")
    if (!/^[\w:]+$/.test(service) || typeof method !== "string" || !/^[\p{L}\d_$]+$/u.test(method))
      fail(place, `a "service" and its "name" may hold only letters, digits and underscores`)
    if (JSON.stringify(entry).includes("*/")) fail(place, `the service ${method} may not hold "*/"`)
  }
}

export function parseBoard(id: string, text: string, path: string): { file: BoardFile; wiring: Wiring } {
  const { value, fail } = validate<BoardFile>(path, text, BOARD_SCHEMA)
  if (!/^\w+$/.test(id)) fail([], `a board's id may hold only letters, digits and underscores, not "${id}"`)
  for (const label of Object.keys(value.$psramPins ?? {}))
    if (Object.hasOwn(value.pins, label)) fail(["$psramPins", label], `${label} is given twice`)
  const file = { ...value, pins: { ...value.pins, ...value.$psramPins } }
  for (const check of [checkServices, checkPins, checkPanel, checkKeys, checkBattery]) check(file, fail)

  const { devName: name, archId: chip, pins, $panel: panel, $pullUps: pullUps = [] } = file
  const inputs = { keys: keyWiring(file), i2cKHz: i2cKHz(file), battery: file.$battery }
  return { file, wiring: { id, name, chip, pins, panel, pullUps, ...inputs } }
}
