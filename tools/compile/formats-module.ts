import * as formats from "../formats.ts"
import { INTERFACE_COLOURS } from "./art/palette.ts"
import { enumSource } from "./enum.ts"
import { constantsModule } from "./module.ts"

/** The text of src/generated/formats.ts: tools/formats.ts, and the interface's colours as the enum `Colour`. */
export function formatsModule(): string {
  const names = Object.keys(INTERFACE_COLOURS).map(name => name[0].toUpperCase() + name.slice(1))
  const { SCREENS, ...numbers } = formats
  const constants = constantsModule({ ...numbers, INTERFACE_COLOUR_COUNT: names.length })
  return constants + enumSource("Screen", SCREENS) + enumSource("Colour", names)
}
