// Checks a user's JSON file against a JSON Schema, and words the first fault with its line and column.
import { createRequire } from "node:module"
import type { Ajv, ErrorObject, SchemaObject } from "ajv"
import { JsonFile } from "../disk/json.ts"
import { didYouMean, quoted } from "./nearest.ts"

let ajv: Ajv | undefined

/** Ajv is slow to load, so that waits for a file to check. */
function loadAjv(): Ajv {
  const { Ajv }: typeof import("ajv") = createRequire(import.meta.url)("ajv")
  // Our schemas are fixed and run once or twice, so checking or optimising them would only slow a command.
  const quick = { meta: false, validateSchema: false, code: { optimize: false } }
  // Editors read these two.
  return new Ajv({ ...quick, verbose: true, allowUnionTypes: true }).addVocabulary([
    "allowComments",
    "allowTrailingCommas",
  ])
}

const TYPE_NAMES: Record<string, string> = {
  array: "a list in [ ]",
  object: "an object in { }",
  string: "text in quotes",
  integer: "a whole number",
  number: "a number",
  boolean: "true or false",
  null: "null",
}

function explain(error: ErrorObject): [path: string[], message: string] {
  const { instancePath, keyword, params, data, parentSchema, message } = error
  const path = instancePath
    .split("/")
    .slice(1)
    .map(key => key.replaceAll("~1", "/").replaceAll("~0", "~"))
  const subject = path.join(".").replace(/\.(\d+)\b/g, "[$1]") || "the file"
  switch (keyword) {
    case "additionalProperties": {
      const key = params.additionalProperty
      const known = Object.keys(parentSchema?.properties ?? {})
      const advice = known.length ? ` ${didYouMean(key, known)}` : ""
      return [[...path, key], `there is no key ${quoted(key)}.${advice}`]
    }
    case "enum":
      return [path, `${subject} cannot be ${quoted(data)}. ${didYouMean(data, params.allowedValues)}`]
    case "required":
      return [path, `${subject} lacks the key "${params.missingProperty}".`]
    case "type":
      return [
        path,
        `${subject} must be ${[params.type]
          .flat()
          .map(type => TYPE_NAMES[type])
          .join(" or ")}.`,
      ]
    case "uniqueItems":
      return [
        [...path, `${Math.max(params.i, params.j)}`],
        `${subject} names ${quoted((data as unknown[])[params.i])} twice.`,
      ]
    default:
      return [path, `${subject} ${message}.`]
  }
}

function refuseAllRepeatedKeys(json: JsonFile, value: unknown, path: string[]): void {
  if (typeof value !== "object" || value === null) return
  json.refuseRepeatedKeys(path)
  for (const [key, inner] of Object.entries(value)) refuseAllRepeatedKeys(json, inner, [...path, key])
}

export interface Validated<Value> {
  value: Value
  /** Reports a fault that no schema can find, at the key or item with this path. */
  fail(path: string[], message: string): never
}

/** Reads `text`, which may hold comments and trailing commas. `file` names it in errors. */
export function validate<Value>(file: string, text: string, schema: SchemaObject): Validated<Value> {
  const json = new JsonFile(text, file)
  const check = (ajv ??= loadAjv()).compile(schema)
  if (!check(json.value)) json.fail(...explain(check.errors![0]))
  refuseAllRepeatedKeys(json, json.value, [])
  return { value: json.value as Value, fail: (path, message) => json.fail(path, message) }
}
