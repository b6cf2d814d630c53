import type { Session } from "../../harness/bench/session.ts"
import { CLASSIC_MODE, DIG_MODE, PIECES, saveBlocks, ULTRA_MODE } from "./save.ts"

const LAST_MODES = [ULTRA_MODE, DIG_MODE]

export const session: Session = {
  id: "blocks",
  name: "Falling blocks",
  realTime: true,
  budget: {
    plain: { medianMs: 9.5, p99Ms: 18, pressMs: 34, changeMs: 125 },
    doubled: { medianMs: 13, p99Ms: 25, pressMs: 34, changeMs: 250 },
  },
  episodes: 18,
  // Two four-line clears from a nearly full well, then quick careless play. Every fourth episode is Classic,
  // and the last two are Ultra and Dig.
  episode(index, random) {
    const classic = index % 4 === 3
    const mode = classic ? CLASSIC_MODE : (LAST_MODES[index - 16] ?? 0)
    const [width, height] = classic ? [11, 11] : [10, 16]
    const block = (y: number): string => (mode === DIG_MODE && y >= height - 10 ? "#" : PIECES[random(7)])
    const row = (_: unknown, y: number): string =>
      Array.from({ length: width }, (_, x) => (x === 5 ? "." : block(y))).join("")
    return {
      save: saveBlocks(
        { rows: Array.from({ length: height }, row), pieces: "IITL", firstLevel: 8 + (index % 8), lines: 6 },
        { mode, score: 48_000, random: index + 1 },
      ),
      play(driver, isOver) {
        const drop = (): void => (classic ? driver.tap("down", 500, 40) : driver.tap("up", 40, 60))
        for (let quad = 0; quad < 2; quad++) {
          driver.tap("a", 40, 100)
          drop()
          driver.wait(400)
        }
        for (let piece = 0; piece < 14 && !isOver(); piece++) {
          for (let turns = random(3); turns; turns--) driver.tap("a", 40, 40)
          const side = piece & 1 ? "left" : "right"
          if (random(2)) driver.tap(side, 320, 80)
          else for (let taps = random(4); taps; taps--) driver.tap(side, 40, 80)
          if (!random(3)) driver.tap("down", 120, 40)
          drop()
        }
      },
    }
  },
}
