import type { Driver } from "../../harness/bench/driver.ts"
import {
  CONTINUE,
  DISCARD,
  FIRST_OPTION,
  GAME_MENU_WITH_SAVE,
  NEW_GAME,
  QUIT,
  SCORES,
  type MenuItem,
} from "../../harness/bench/menus.ts"
import type { Session } from "../../harness/bench/session.ts"
import type { Save } from "../../saves/record.ts"
import { benchLevels, largestShipped, writeBenchLevels } from "./bench-levels.ts"
import { keysOfMoves } from "./keys.ts"
import { identify } from "./pack.ts"
import { saveSokoban, sokobanBucket } from "./save.ts"
import { shippedLevels, shippedPack } from "./shipped.ts"

const LEVELS: MenuItem = { ...NEW_GAME, what: "levels" }
const HISTORY: MenuItem = { ...SCORES, what: "history" }
const LOOK_AROUND: MenuItem = { ...FIRST_OPTION, what: "look around" }

/** A result for every level that ships, so that each row of a list has a record to read and check. */
function allSolved(): Save[] {
  const levels = shippedLevels().map(({ rows }) => ({ ...identify(rows), moves: 123, pushes: 45 }))
  const buckets = new Set(levels.map(({ bucket }) => bucket))
  return [...buckets].map(bucket =>
    sokobanBucket(
      bucket,
      levels.filter(level => level.bucket === bucket),
    ),
  )
}

function lookAround(driver: Driver): void {
  driver.choose(CONTINUE, { screen: "Play" })
  driver.pause("soko")
  driver.choose(LOOK_AROUND, { screen: "Option" })
  for (const key of ["down", "right", "down"] as const)
    driver.change("look around", key, { screen: "Option" })
  driver.change("back from looking", "b", LOOK_AROUND)
  driver.choose(QUIT, GAME_MENU_WITH_SAVE)
}

export const session: Session = {
  id: "soko",
  name: "Sokoban",
  realTime: false,
  content: () => ({ levels: [writeBenchLevels()] }),
  budget: {
    plain: { medianMs: 11.5, p99Ms: 20, pressMs: 24, changeMs: 172 },
    doubled: { medianMs: 15, p99Ms: 24.5, pressMs: 73, changeMs: 292 },
  },
  episodes: 4,
  // The largest level that ships, by its solution; then the largest that fits a screen, and the largest of all.
  episode(index) {
    const { rows, solution } = index < 2 ? largestShipped() : benchLevels()[index - 2]
    return {
      save: saveSokoban(rows),
      records: allSolved(),
      play(driver) {
        for (const key of keysOfMoves(solution!).slice(0, -1).slice(0, 200)) driver.tap(key, 50, 100)
        driver.tap("b", 4000, 100)
        driver.tap("a", 2000, 100)
      },
    }
  },
  // From the rooms' pack, which is the last, to the generated one before it.
  tour(driver, episode) {
    // The menus count the solved levels meanwhile.
    driver.wait(1000)
    if (episode < 2) return
    const count = shippedPack("generated.xsb").length
    driver.choose(HISTORY, { screen: "Scores" })
    driver.navigate("up", 300)
    driver.change("history", "a", { screen: "Scores", cursor: 0, count })
    driver.change("page of history", "right", { screen: "Scores", cursor: 4, count })
    driver.navigate("b", 300)
    driver.navigate("b", 300)
    if (episode === 3) lookAround(driver)
    driver.choose(LEVELS, { screen: "NewGame" })
    driver.change("level select", "a", { screen: "NewGame", cursor: episode - 2 })
    driver.navigate("b", 300)
    driver.navigate("up", 300)
    driver.change("level select", "a", { screen: "NewGame", cursor: 0, count })
    for (const cursor of [5, 10, 15]) driver.change("page of levels", "right", { screen: "NewGame", cursor })
    driver.navigate("a", 300)
    driver.point(DISCARD)
    driver.change("level load", "a", { screen: "Play" })
  },
}
