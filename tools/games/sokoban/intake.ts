import type { Intake } from "../../content/intake.ts"
import { declaredEncoding } from "./levels/slc-format.ts"
import { packer } from "./packer.ts"
import { mark } from "../../terminal/words.ts"

export const intake: Intake = {
  packer,
  heading: mark("Sokoban collections"),
  added: mark("“{title}” is in. Find it in Sokoban, under Levels."),
  fileName: /\.(xsb|sok|slc)$/i,
  sign: "@$.",
  count: mark({ one: "A Sokoban collection of 1 level.", other: "A Sokoban collection of {count} levels." }),
  hasRange: true,
  declaredEncoding,
}
