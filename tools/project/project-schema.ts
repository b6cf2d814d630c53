// The project file's JSON Schema. `npm run docs` writes the copy that editors read.
import { join } from "node:path"
import type { SchemaObject } from "ajv"
import { ROOT } from "../disk/paths.ts"
import { CONTENT_KINDS } from "./content-kinds.ts"

export const SCHEMA_PATH: string = join(ROOT, "schemas", "pocket-arcade.schema.json")

const NAME = { type: "string", minLength: 1 }

function list(description: string, items: SchemaObject): SchemaObject {
  return { description, type: "array", items, uniqueItems: true }
}

export const PROJECT_SCHEMA: SchemaObject = {
  $schema: "http://json-schema.org/draft-07/schema#",
  title: "Pocket Arcade project",
  description: "What goes into the firmware. Paths are relative to this file, and flags win over it.",
  allowComments: true,
  allowTrailingCommas: true,
  type: "object",
  additionalProperties: false,
  properties: {
    $schema: { description: "Where an editor finds this schema.", type: "string" },
    board: { description: "The board, from `pocket-arcade boards`.", ...NAME },
    games: {
      ...list(
        "Folders of src/games, paths of games or installed npm packages, in the launcher's order.",
        NAME,
      ),
      minItems: 1,
    },
    ...Object.fromEntries(CONTENT_KINDS.map(({ key, keyHelp }) => [key, list(keyHelp, NAME)])),
    language: { description: "The language of the handheld's screens.", examples: ["en", "zh-CN"], ...NAME },
    encoding: {
      description: "The encoding of those of your text files that are not Unicode.",
      examples: ["windows-1252", "windows-1251", "gbk", "big5", "shift_jis", "euc-kr"],
      ...NAME,
    },
    withoutShipped: list("The lists that hold only your own files, without those that ship.", {
      enum: CONTENT_KINDS.filter(kind => kind.givesWay).map(kind => kind.key),
    }),
  },
}
