// A board file's JSON Schema, put together from its parts. `npm run docs` writes the copy that editors read.
import { join } from "node:path"
import type { SchemaObject } from "ajv"
import { ROOT } from "../../disk/paths.ts"
import { CHIPS } from "../../virtual/chips.ts"
import { BATTERY_SCHEMA } from "./battery.ts"
import { KEYS_SCHEMA } from "./keys.ts"
import { PANEL_SCHEMA } from "./panel.ts"

export const BOARD_SCHEMA_PATH: string = join(ROOT, "schemas", "board.schema.json")

const words = (description: string): SchemaObject => ({
  type: "array",
  items: { type: "string" },
  description,
})

/** The rest of DeviceScript's own board format, which its compiler checks. */
const STOCK_FIELDS = [
  ...["id", "url", "$description", "$custom", "$fwUrl", "$pins", "@name", "@version"],
  ...["flashPageSize", "fstorOffset", "fstorPages", "jacdac", "led", "log", "scanI2C", "sd", "services"],
]

/** In DeviceScript's format, a key that starts with # is a comment. */
const COMMENTS = { "^#": {} }
const BUS_PIN = { type: ["integer", "string"], description: "A GPIO number, or a label." }

export const BOARD_SCHEMA: SchemaObject = {
  $schema: "http://json-schema.org/draft-07/schema#",
  title: "Pocket Arcade board",
  description: "A DeviceScript board file, with the display and the buttons that are wired to it.",
  allowComments: true,
  allowTrailingCommas: true,
  type: "object",
  required: ["devName", "archId", "productId", "$panel", "pins"],
  additionalProperties: false,
  patternProperties: COMMENTS,
  properties: {
    $schema: { type: "string", description: "Where an editor finds this schema." },
    devName: { type: "string", minLength: 1, description: "The board's name." },
    archId: { enum: Object.keys(CHIPS), description: "The chip." },
    productId: { type: "string", pattern: "^0[xX]3[0-9a-fA-F]{7}$", description: "Any id like 0x3xxxxxxx." },
    devNetwork: { type: "boolean", description: "Set it to true, or Wi-Fi scans every 10 s." },
    $source: { type: "string", description: "Where the facts in this file come from." },
    $notes: words("Sentences for the wiring table."),
    $bootloader: {
      type: "string",
      description: "How to start the bootloader by hand, if not with BOOT and RESET.",
    },
    $panel: PANEL_SCHEMA,
    $keys: KEYS_SCHEMA,
    $battery: BATTERY_SCHEMA,
    i2c: {
      type: "object",
      description: "The I2C bus.",
      required: ["pinSDA", "pinSCL"],
      additionalProperties: false,
      patternProperties: COMMENTS,
      properties: {
        pinSDA: BUS_PIN,
        pinSCL: BUS_PIN,
        kHz: { type: "integer", minimum: 1, description: "The clock. The default is 100." },
        inst: { type: "integer" },
        $connector: { type: "string" },
      },
    },
    sPin: {
      type: "object",
      description: "Labels of pins that are held high (1) or low (0) from boot.",
      additionalProperties: { enum: [0, 1] },
    },
    $pullUps: words("Labels of the buttons that have a pull-up resistor on the board."),
    $toWire: words("Labels of the pins that the owner has to wire. The default is all of them."),
    pins: {
      type: "object",
      description: "GPIO numbers by label. A label has at most 10 characters.",
      additionalProperties: { type: "integer" },
    },
    $psramPins: {
      type: "object",
      description:
        "Labels on GPIO 16 or 17 of an ESP32 with no PSRAM, which DeviceScript's tools refuse in pins.",
      additionalProperties: { enum: CHIPS.esp32.psram },
    },
    $services: {
      type: "array",
      description: "Part of DeviceScript's board format.",
      items: { type: "object", required: ["service"], properties: { service: { type: "string" } } },
    },
    ...Object.fromEntries(
      STOCK_FIELDS.map(name => [name, { description: "Part of DeviceScript's board format." }]),
    ),
  },
}
