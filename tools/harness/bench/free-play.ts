// Plays a game that the tools know nothing of. The firmware's log tells play from menus.
import { UserError } from "../../terminal/errors.ts"
import { STEP_MS } from "../../formats.ts"
import type { Key } from "../../virtual/board.ts"
import type { Handheld } from "../../virtual/handheld.ts"
import { seededRandom } from "../../virtual/random.ts"
import { parseScreenLine } from "../../virtual/screen-log.ts"
import { keysToPlace } from "../launcher.ts"
import { powerOn } from "../power-on.ts"
import { playScript, waitForBoot, type Step } from "../script.ts"
import { Samples } from "./driver.ts"
import type { Probe, Rig } from "./run-session.ts"
import { D_PAD } from "./session.ts"

export interface Presses {
  /** What is pressed in play. Without it, the seed chooses. */
  steps?: Step[]
  seed?: number
}

const SEEDED_TAPS = 80
const SEEDED_KEYS: Key[] = [...D_PAD, ...D_PAD, "a", "a", "b"]
const LONGEST_TAP_MS = 250
/** A leads through most menus. After this many presses the D-pad joins in, for one that starts on "no". */
const PRESSES_OF_A = 12
const MOST_MENU_PRESSES = 300
const MENU_PRESS_MS = 300

type Random = () => number

const oneOf = (keys: Key[], random: Random): Key => keys[Math.floor(random() * keys.length)]

const seededSteps = (random: Random): Step[] =>
  Array.from({ length: SEEDED_TAPS }, () => ({
    kind: "tap",
    keys: [oneOf(SEEDED_KEYS, random)],
    ms: 2 * STEP_MS + random() * (LONGEST_TAP_MS - 2 * STEP_MS),
  }))

/** Samples the frames of play, and returns a function that says whether the game is in play. */
function watch(handheld: Handheld, samples: Samples, onPlay?: (playing: boolean) => void): () => boolean {
  let screen: "menu" | "first drawing" | "play" = "menu"
  let presses: { pressedMs: number; isForNextFrame: boolean }[] = []
  handheld.onLog = line => {
    const name = parseScreenLine(line)?.screen
    if (!name) return
    screen = name === "Play" ? "first drawing" : "menu"
    presses = []
    onPlay?.(false)
  }
  handheld.onPressSeen = (pressedMs, isForNextFrame) => presses.push({ pressedMs, isForNextFrame })
  handheld.onFrame = ({ busyMs, spiBytes, lastPixelsMs }) => {
    const actedOn = presses.filter(press => !press.isForNextFrame)
    presses = presses
      .filter(press => press.isForNextFrame)
      .map(press => ({ ...press, isForNextFrame: false }))
    if (screen === "first drawing") {
      screen = "play"
      onPlay?.(true)
    } else if (screen === "play" && (lastPixelsMs || busyMs > STEP_MS)) {
      samples.frameMs.push(busyMs)
      samples.spiBytes.push(spiBytes)
      if (lastPixelsMs) samples.pressMs.push(...actedOn.map(({ pressedMs }) => lastPixelsMs - pressedMs))
    }
  }
  return () => screen === "play"
}

export function playFreely(rig: Rig, game: string, { steps, seed = 1 }: Presses, probe?: Probe): Samples {
  const { runtime, firmware, slowdown } = rig
  const handheld = powerOn(runtime, firmware, { seed, slowdown })
  const random = seededRandom(seed)
  const samples = new Samples()
  const isPlaying = watch(handheld, samples, probe?.(handheld) ?? undefined)

  function pressInMenu(key: Key): void {
    handheld.setKey(key, true)
    handheld.setKey(key, false, 2 * STEP_MS)
    const endMs = handheld.nowMs + MENU_PRESS_MS * slowdown
    while (handheld.nowMs < endMs && !isPlaying()) handheld.run(STEP_MS)
    // A game ignores a key that is still down from its menu.
    handheld.run(3 * STEP_MS)
  }

  /** B is never pressed, since it leads out of the game. */
  function reachPlay(): void {
    for (let count = 0; !isPlaying(); count++) {
      if (count === MOST_MENU_PRESSES)
        throw new UserError(
          `${game}: ${count} presses of A and the D-pad did not get through its menus into play.`,
        )
      pressInMenu(count < PRESSES_OF_A || count % 2 === 0 ? "a" : oneOf(D_PAD, random))
    }
  }

  waitForBoot(handheld)
  pressInMenu("a")
  for (const key of keysToPlace(handheld, firmware.games.indexOf(game))) pressInMenu(key)
  for (const step of steps ?? seededSteps(random)) {
    reachPlay()
    playScript(handheld, [step])
  }
  if (!samples.frameMs.length)
    throw new UserError(
      `${game}: nothing was drawn in play, so there is no frame to time. Give it other --keys.`,
    )
  return samples
}
