// The changes of screen that a session does not come to: the end of a game, and the settings.
import { loadGameParts } from "../../project/game-tools.ts"
import type { Save } from "../../saves/record.ts"
import type { Key } from "../../virtual/board.ts"
import { parseScreenLine } from "../../virtual/screen-log.ts"
import { powerOn } from "../power-on.ts"
import { Driver, Samples } from "./driver.ts"
import { ABOUT, ERASE_ALL, MUSIC } from "./menus.ts"
import type { Rig } from "./run-session.ts"

/** The soak's saves, each a press or two from a win. */
const headStarts = await loadGameParts<{ headStart(): Save }>("soak")

/** Round and round, these finish such a game, and then answer whatever it asks. */
const ENDING_KEYS: Key[] = ["left", "down", "a", "right", "up", "a"]
const MOST_PRESSES = 150
const PRESSES_AFTER_THE_END = 12

function openPlace(
  { runtime, firmware, slowdown }: Rig,
  place: number,
  samples: Samples,
  save?: Save,
): Driver {
  const driver = new Driver(
    powerOn(runtime, firmware, { records: save && [save], slowdown }),
    samples,
    slowdown,
  )
  driver.navigate("a", 300)
  driver.pointInLauncher(place, 100)
  return driver
}

/** Adds each whole screen from a game's last moves to its leaderboard. Most follow no press, so their work is timed. */
export function timeEnding(rig: Rig, game: string, samples: Samples): void {
  const save = headStarts.get(game)?.headStart()
  if (!save) return
  const driver = openPlace(rig, rig.firmware.games.indexOf(game), samples, save)
  let pressesLeft = MOST_PRESSES
  driver.handheld.onLog = line => {
    if (parseScreenLine(line)?.screen === "End") pressesLeft = Math.min(pressesLeft, PRESSES_AFTER_THE_END)
  }
  for (let i = 0; i < 2; i++) driver.navigate("a", 300)
  driver.wholeScreens("the end of a game", () => {
    for (let i = 0; pressesLeft > 0; i++, pressesLeft--)
      driver.navigate(ENDING_KEYS[i % ENDING_KEYS.length], 250)
  })
}

/** The slowest change of screen in the settings, in ms. */
export function timeSettings(rig: Rig): number {
  const samples = new Samples()
  const driver = openPlace(rig, rig.firmware.games.length, samples)
  driver.change("settings", "a", { screen: "Settings" })
  driver.choose(MUSIC, MUSIC)
  driver.choose(ABOUT, { screen: "About" })
  driver.change("back from about", "b", ABOUT)
  driver.choose(ERASE_ALL, { screen: "Erase", cursor: 0 })
  return Math.max(...samples.changes.map(([, ms]) => ms))
}
