// Takes each episode of a session from power-on, through play, and round the game's menus.
import type { Firmware } from "../../compile/build.ts"
import type { Save } from "../../saves/record.ts"
import { powerOn } from "../power-on.ts"
import type { Handheld } from "../../virtual/handheld.ts"
import { seededRandom } from "../../virtual/random.ts"
import { Driver, Samples } from "./driver.ts"
import { CONTINUE, GAME_MENU_WITH_SAVE, HELP, QUIT, SCORES } from "./menus.ts"
import type { GameSession } from "./session.ts"

/** What a session is run on. */
export interface Rig {
  runtime: WebAssembly.Module
  firmware: Firmware
  slowdown: number
  /** What the store holds beside an episode's own records. */
  records?: Save[]
}

/** Watches one handheld of a session. What it returns is told when play starts and ends. */
export type Probe = (handheld: Handheld) => ((playing: boolean) => void) | void

/** Plays a game, the same way each time that it is called. */
export type Play = (probe?: Probe) => Samples

export function runSession(
  { runtime, firmware, slowdown, records: always = [] }: Rig,
  session: GameSession,
  probe?: Probe,
  samples = new Samples(),
): Samples {
  for (let index = 0; index < session.episodes; index++) {
    const next = seededRandom(index + 1)
    const { save, records = [], play } = session.episode(index, count => Math.floor(next() * count))
    const handheld = powerOn(runtime, firmware, {
      records: [save, ...records, ...always],
      seed: index,
      slowdown,
    })
    const driver = new Driver(handheld, samples, slowdown, probe?.(handheld) ?? undefined)
    const tour = index < 4
    driver.change("launcher", "a", { screen: "Launcher" })
    driver.pointInLauncher(firmware.games.indexOf(session.game), 50)
    if (tour) driver.still()
    driver.change("game menu", "a", GAME_MENU_WITH_SAVE)
    driver.choose(CONTINUE, { screen: session.realTime ? "Pause" : "Play" })
    if (session.realTime) driver.resume()
    else if (tour && !session.showsClock) driver.still()
    const alive = driver.play(session.realTime, isOver => play(driver, isOver))
    if (!alive || !tour) continue
    driver.wait(40)
    if (!driver.pause(session.id)) continue
    driver.still()
    driver.choose(HELP, { screen: "Help" })
    driver.change("back from help", "b", { screen: "Pause" })
    driver.choose(QUIT, GAME_MENU_WITH_SAVE)
    driver.choose(SCORES, { screen: "Scores" })
    driver.navigate("b", 400)
    session.tour?.(driver, index)
  }
  return samples
}
