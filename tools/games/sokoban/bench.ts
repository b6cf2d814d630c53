import type { Session } from "../../harness/bench/session.ts"
import { benchLevels, largestShipped, writeBenchLevels } from "./bench-levels.ts"
import { keysOfMoves } from "./keys.ts"
import { saveSokoban } from "./save.ts"

export const session: Session = {
  id: "soko",
  name: "Sokoban",
  scoresItem: "History",
  realTime: false,
  content: () => ({ levels: [writeBenchLevels()] }),
  episodes: 4,
  // The largest level that ships, by its solution; then the largest that fits a screen, and the largest of all.
  episode(index) {
    const { rows, solution } = index < 2 ? largestShipped() : benchLevels()[index - 2]
    return {
      save: saveSokoban(rows),
      play(driver) {
        for (const key of keysOfMoves(solution!).slice(0, -1).slice(0, 200)) driver.tap(key, 50, 100)
        driver.tap("b", 4000, 100)
        driver.tap("a", 2000, 100)
      },
    }
  },
  // From the rooms' pack, which is the last, to the generated one before it.
  tour(driver, episode) {
    if (episode < 2) return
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
