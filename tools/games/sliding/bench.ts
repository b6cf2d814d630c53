import { CONTINUE } from "../../harness/bench/menus.ts"
import { D_PAD, type Session } from "../../harness/bench/session.ts"
import { encode } from "../../saves/record.ts"
import { saveSliding, SLIDING_OPTIONS } from "./save.ts"

export const session: Session = {
  id: "sliding",
  name: "Sliding puzzle",
  realTime: false,
  showsClock: true,
  budget: {
    plain: { medianMs: 10, p99Ms: 17.5, pressMs: 25, changeMs: 150 },
    doubled: { medianMs: 15.5, p99Ms: 32.5, pressMs: 48, changeMs: 275 },
  },
  episodes: 4,
  // 5x5 with numbers on, and once 3x3, whose tiles are the biggest. Hints are on for the second half.
  episode(index, random) {
    const count = index ? 25 : 9
    const tiles = Array.from({ length: count }, (_, cell) =>
      cell < count - 1 ? (cell + 2) % (count - 1) : cell,
    )
    return {
      save: saveSliding(tiles, {}, true),
      records: [encode(SLIDING_OPTIONS, { showsNumbers: true })],
      play(driver) {
        for (let i = 0; i < 150; i++) driver.tap(D_PAD[random(4)], 40, 20 + random(100))
        driver.tap("a")
        for (let i = 0; i < 100; i++) driver.tap(random(4) ? D_PAD[random(4)] : "b", 40, 20 + random(200))
      },
    }
  },
  tour(driver) {
    driver.choose(CONTINUE, { screen: "Play" })
    // A peek starts late on purpose, and its end has more to draw.
    driver.handheld.setKey("a", true)
    driver.wait(600)
    driver.change("end of a peek", "left", { screen: "Play" })
    driver.handheld.setKey("a", false)
  },
}
