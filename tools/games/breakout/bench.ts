import { DISCARD, NEW_GAME } from "../../harness/bench/menus.ts"
import type { Session } from "../../harness/bench/session.ts"
import { chaseBall } from "./chase.ts"
import { saveBreakout } from "./save.ts"

const LASER = 2

export const session: Session = {
  id: "breakout",
  name: "Breakout",
  realTime: true,
  budget: {
    plain: { medianMs: 18.5, p99Ms: 28.5, pressMs: 44, changeMs: 150 },
    doubled: { medianMs: 21, p99Ms: 35, pressMs: 53, changeMs: 280 },
  },
  episodes: 16,
  // Three balls at top speed, two of them loose above a full wall, and a paddle that never rests and at times has a laser.
  episode: (index, random) => ({
    save: saveBreakout(
      {
        rows: Array.from({ length: 10 }, () =>
          Array.from({ length: 10 }, () => "cgyorv2"[random(7)]).join(""),
        ),
        balls: [13, 15, 100].map(y => ({ x: 10 + random(140), y, vx: 398 * (random(2) * 2 - 1), vy: -398 })),
        level: 12,
        speed: 563,
        tool: index % 4 === 3 ? LASER : 0,
      },
      { score: 1200, random: index + 1 },
    ),
    play(driver, isOver) {
      for (let i = 0; i < 30 && !isOver(); i++) {
        // A fires the laser or lets a caught ball go, without taking a thumb off the pad.
        if (i % 3 === 0) {
          driver.handheld.setKey("a", true, 50)
          driver.handheld.setKey("a", false, 90)
        }
        driver.tap(chaseBall(driver.screen) ?? (i & 1 ? "left" : "right"), 90, 20)
      }
    },
  }),
  tour(driver) {
    driver.choose(NEW_GAME, { screen: "NewGame", count: 2 })
    driver.choose({ screen: "NewGame", cursor: 1, what: "arcade" }, { screen: "NewGame", cursor: 0 })
    driver.change("last level", "left", { screen: "NewGame", cursor: -1 })
    driver.change("start", "a", { screen: "Discard" })
    driver.choose(DISCARD, { screen: "Play" })
    driver.still()
  },
}
