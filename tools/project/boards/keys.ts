// The keys of a board file: their schema, their checks, and their part of the generated entry.
export { checkKeys } from "./key-checks.ts"
export { keysEntry } from "./key-reader.ts"
export { i2cKHz, i2cPins, keyRows, KEYS_SCHEMA, keyWiring, type KeyFields } from "./key-table.ts"
