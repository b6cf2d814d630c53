// The "$keys" of a board file: its schema, and what it says is wired where.
import {
  I2C_PARTS,
  KEYS,
  type AnalogKeys,
  type I2cPart,
  type Key,
  type KeyWiring,
} from "../../virtual/keys.ts"

/** It has one of `pin`, `adc` and `i2c`, and the fields that go with that. */
export interface KeyRow {
  pin?: string
  activeHigh?: boolean
  pullDown?: boolean
  adc?: string
  from?: number
  to?: number
  rest?: number
  i2c?: string
  bit?: number
  part?: I2cPart
}

/** The fields of a board file that bear on its keys. */
export interface KeyFields {
  pins: Record<string, number>
  $keys?: Partial<Record<Key, KeyRow>>
  $pullUps?: string[]
  i2c?: { pinSDA: number | string; pinSCL: number | string; kHz?: number }
}

const level = (description: string): object => ({ type: "number", minimum: 0, maximum: 1, description })

const ROW_SCHEMA = {
  type: "object",
  additionalProperties: false,
  properties: {
    pin: { type: "string", description: "The label of the key's own pin." },
    activeHigh: { type: "boolean", description: "The pin or bit is 1 while the key is down." },
    pullDown: {
      type: "boolean",
      description: "The board has a resistor from this active-high pin to ground.",
    },
    adc: { type: "string", description: "The label of the pin of a resistor ladder or a thumbstick." },
    from: level("The key is down from this share of the ADC's scale."),
    to: level("The key is down below this share of the ADC's scale."),
    rest: level(
      "The pin's level with no key down. The default is the first of 0, 1 and 0.5 that no range holds.",
    ),
    i2c: { type: "string", pattern: "^0x[0-7][0-9a-fA-F]$", description: "The I2C address, such as 0x20." },
    bit: { type: "integer", minimum: 0, maximum: 15, description: "The key's bit in what the part answers." },
    part: {
      enum: I2C_PARTS,
      description: "Give it on any one key of the part. The default is faces at 0x08, and pcf8574 elsewhere.",
    },
  },
}

export const KEYS_SCHEMA = {
  type: "object",
  description: "How each key is read. Without it, the labels BTN_* and JOY_* say so.",
  required: KEYS.filter(key => key !== "menu"),
  additionalProperties: false,
  properties: Object.fromEntries(KEYS.map(key => [key, ROW_SCHEMA])),
}

const FACES_ADDRESS = 0x08
/** The port's own default. */
const DEFAULT_KHZ = 100
const USUAL_RESTS = [0, 1, 0.5]

/** What the labels JOY_X and JOY_Y mean with no table. */
const LABELLED_LADDERS: Partial<Record<Key, KeyRow>> = {
  up: { adc: "JOY_Y", from: 0.75, to: 1 },
  down: { adc: "JOY_Y", from: 0.25, to: 0.75 },
  left: { adc: "JOY_X", from: 0.75, to: 1 },
  right: { adc: "JOY_X", from: 0.25, to: 0.75 },
}

/** The board's table, or the one that its labels stand for. */
export function keyRows({ $keys, pins }: KeyFields): [Key, KeyRow][] {
  const hasLadders = "JOY_X" in pins || "JOY_Y" in pins
  const byLabel = (key: Key): KeyRow | undefined => {
    if (key === "menu" && !("BTN_MENU" in pins)) return undefined
    return (hasLadders && LABELLED_LADDERS[key]) || { pin: `BTN_${key.toUpperCase()}` }
  }
  return KEYS.flatMap((key): [Key, KeyRow][] => {
    const row = $keys ? $keys[key] : byLabel(key)
    return row ? [[key, row]] : []
  })
}

export function holds({ from, to }: AnalogKeys["keys"][number], level: number): boolean {
  return level >= from && (level < to || to === 1)
}

export function keyWiring(file: KeyFields): KeyWiring {
  const rows = keyRows(file).map(([key, row]) => ({ key, activeHigh: false, ...row }))
  const labels = new Set(rows.flatMap(({ adc }) => adc ?? []))
  const addresses = new Set(rows.flatMap(({ i2c }) => (i2c ? Number(i2c) : [])))
  return {
    pins: rows.flatMap(({ key, pin: label, activeHigh, pullDown }) => {
      if (label === undefined) return []
      return {
        key,
        label,
        activeHigh,
        hasResistor: !!(activeHigh ? pullDown : file.$pullUps?.includes(label)),
      }
    }),
    analog: [...labels].map(label => {
      const own = rows.filter(({ adc }) => adc === label)
      const keys = own.map(({ key, from, to }) => ({ key, from: from!, to: to! }))
      const free = USUAL_RESTS.find(rest => !keys.some(range => holds(range, rest)))
      return { label, keys, rest: own.find(row => "rest" in row)?.rest ?? free ?? 0 }
    }),
    i2c: [...addresses].map(address => {
      const own = rows.filter(({ i2c }) => Number(i2c) === address)
      const usual = address === FACES_ADDRESS ? "faces" : "pcf8574"
      const keys = own.map(({ key, bit, activeHigh }) => ({ key, bit: bit!, activeHigh }))
      return { address, keys, part: own.find(row => row.part)?.part ?? usual }
    }),
  }
}

export function i2cKHz({ i2c }: KeyFields): number | undefined {
  return i2c && (i2c.kHz ?? DEFAULT_KHZ)
}

/** The GPIO numbers of SDA and SCL, which the file may give by label. */
export function i2cPins({ i2c, pins }: KeyFields): number[] {
  return i2c ? [i2c.pinSDA, i2c.pinSCL].map(pin => (typeof pin === "string" ? pins[pin] : pin)) : []
}
