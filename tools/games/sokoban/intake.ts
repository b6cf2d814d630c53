import type { Intake } from "../../content/intake.ts"
import { declaredEncoding } from "./levels/slc-format.ts"
import { packer } from "./packer.ts"

export const intake: Intake = {
  packer,
  heading: "Sokoban collections",
  added: "“{title}” is in. Find it in Sokoban, under Levels.",
  fileName: /\.(xsb|sok|slc)$/i,
  sign: "@$.",
  count: { one: "A Sokoban collection of 1 level.", other: "A Sokoban collection of {count} levels." },
  hasRange: true,
  declaredEncoding,
}
