import type { Driver } from "../../harness/bench/driver.ts"
import type { Session } from "../../harness/bench/session.ts"
import type { Save } from "../../saves/record.ts"
import { benchLevels, largestShipped, writeBenchLevels } from "./bench-levels.ts"
import { keysOfMoves } from "./keys.ts"
import { identify } from "./pack.ts"
import { saveSokoban, sokobanBucket } from "./save.ts"
import { shippedLevels } from "./shipped.ts"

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
  driver.choose("Continue")
  driver.pause("soko")
  driver.choose("Look around", "Back")
  for (const key of ["down", "right", "down"] as const) driver.change("look around", key)
  driver.change("back from looking", "b", "Paused")
  driver.choose("Quit", "Continue")
}

export const session: Session = {
  id: "soko",
  name: "Sokoban",
  scoresItem: "History",
  realTime: false,
  content: () => ({ levels: [writeBenchLevels()] }),
  budget: {
    plain: { medianMs: 8.5, p99Ms: 16, pressMs: 25, changeMs: 180 },
    doubled: { medianMs: 11.5, p99Ms: 20, pressMs: 35, changeMs: 240 },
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
    // The first visit to the packs has counted the solved levels meanwhile.
    driver.wait(1000)
    if (episode < 2) return
    driver.choose("History", "Classic")
    driver.navigate("up", 300)
    driver.change("history", "a", "Level 1")
    driver.change("page of history", "right", "Level 5")
    driver.navigate("b", 300)
    driver.navigate("b", 300)
    if (episode === 3) lookAround(driver)
    driver.choose("Levels", "Choose a pack")
    driver.change("level select", "a", "Not solved yet")
    driver.navigate("b", 300)
    driver.navigate("up", 300)
    driver.change("level select", "a", "Meadow")
    for (let i = 0; i < 3; i++) driver.change("page of levels", "right")
    driver.navigate("a", 300)
    driver.point("Yes")
    driver.change("level load", "a", "Pushes")
  },
}
