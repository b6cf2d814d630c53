import type { Intake } from "../../content/intake.ts"
import { packer } from "./packer.ts"

export const intake: Intake = {
  packer,
  heading: "Breakout walls",
  added: "“{title}” is in. Find it in Breakout: choose Arcade, then press Left.",
  fileName: /wall/i,
  sign: "▀▄▀",
  count: { one: "1 wall for Breakout.", other: "{count} walls for Breakout." },
}
