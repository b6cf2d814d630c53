import type { Intake } from "../../content/intake.ts"
import { packer } from "./packer.ts"
import { mark } from "../../terminal/words.ts"

export const intake: Intake = {
  packer,
  heading: mark("Breakout walls"),
  added: mark("“{title}” is in. Find it in Breakout: choose Arcade, then press Left."),
  fileName: /wall/i,
  sign: "▀▄▀",
  count: mark({ one: "1 wall for Breakout.", other: "{count} walls for Breakout." }),
}
