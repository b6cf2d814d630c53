import { D_PAD, type Session } from "../../harness/bench/session.ts"
import { save2048 } from "./save.ts"

export const session: Session = {
  id: "2048",
  name: "2048",
  realTime: false,
  budget: {
    plain: { medianMs: 19, p99Ms: 32, pressMs: 37, changeMs: 110 },
    doubled: { medianMs: 28, p99Ms: 66, pressMs: 53, changeMs: 235 },
  },
  episodes: 12,
  // A board of fifteen tiles, in pairs so that it stays alive. Undo keeps it full.
  episode: (index, random) => ({
    save: save2048(
      [0, ...Array.from({ length: 15 }, (_, i) => 2 ** (2 + ((((i + 1) >> 1) + index) % 8)))],
      { mode: index & 1, score: 12_340, random: index + 1, clock: 9000 },
      true,
    ),
    play(driver) {
      for (let i = 0; i < 18; i++) {
        driver.tap(D_PAD[random(4)], 50, 150)
        driver.tap(D_PAD[random(4)], 50, 150)
        for (let undo = 0; undo < 2; undo++) driver.tap("b", 50, 150)
      }
    },
  }),
}
