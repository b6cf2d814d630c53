import * as formats from "../formats.ts"
import { INTERFACE_COLOURS } from "./art/palette.ts"
import { constantsModule } from "./module.ts"

/** The text of src/generated/formats.ts: tools/formats.ts, and each interface colour's place in a palette. */
export function formatsModule(): string {
  const names = Object.keys(INTERFACE_COLOURS)
  const colours = Object.fromEntries(names.map((name, index) => [`COLOUR_${name.toUpperCase()}`, index]))
  return constantsModule({ ...formats, ...colours, INTERFACE_COLOUR_COUNT: names.length })
}
