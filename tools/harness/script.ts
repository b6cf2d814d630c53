// The key script of `pocket-arcade run`.
import { UserError } from "../terminal/errors.ts"
import { hasKey, KEYS, type Key, type Wiring } from "../virtual/board.ts"
import { DeviceFault } from "../virtual/fault.ts"
import type { Handheld } from "../virtual/handheld.ts"

export type Step =
  | { kind: "wait"; ms: number }
  | { kind: "tap"; keys: Key[]; ms: number }
  | { kind: "hold" | "release"; keys: Key[] }

const TAP_MS = 60
/** The pause after a tap: long enough for any animation and most changes of screen. */
const GAP_MS = 200
const MAX_SCRIPT_MS = 24 * 3600 * 1000
const MAX_REPEATS = 10_000

export const SCRIPT_HELP = `
A script is a list of steps, separated by spaces, commas or lines, with # for comments.
It starts once the welcome screen shows. The keys are ${KEYS.join(", ")}.
  a           tap A: ${TAP_MS} ms down, then ${GAP_MS} ms up
  left:500    hold Left for 500 ms (or left:0.5s), then ${GAP_MS} ms up
  a+b:600     hold two keys together
  down*3      do a step three times
  wait:1000   wait for 1000 ms
  +left -left press Left, and let it go, with no time passing`

function parseStep(word: string): Step[] {
  const match = /^([+-]?)([a-z]+(?:\+[a-z]+)*)(?::(\d+(?:\.\d+)?)(ms|s)?)?(?:\*(\d+))?$/.exec(
    word.toLowerCase(),
  )
  if (!match) throw new Error("it is not a step such as a, left:500, down*3 or wait:1000")
  const [, sign, names, length, unit, times = "1"] = match
  const ms = +length * (unit === "s" ? 1000 : 1)
  if (+times > MAX_REPEATS) throw new Error(`a step repeats ${MAX_REPEATS} times at most`)
  if (sign && length) throw new Error(`${sign}${names} takes no time: follow it with a wait`)
  if (names === "wait" && !length) throw new Error("a wait needs a length, such as wait:1000")
  const keys = names.split("+") as Key[]
  const unknown = names !== "wait" && keys.find(key => !KEYS.includes(key))
  if (unknown) throw new Error(`there is no key "${unknown}": the keys are ${KEYS.join(", ")}`)
  const step: Step =
    names === "wait"
      ? { kind: "wait", ms }
      : sign
        ? { kind: sign === "+" ? "hold" : "release", keys }
        : { kind: "tap", keys, ms: length ? ms : TAP_MS }
  return Array<Step>(+times).fill(step)
}

/** `origin` names the script in errors. `available` are the keys that the board has. */
export function parseScript(text: string, origin = "script", available: readonly Key[] = KEYS): Step[] {
  let totalMs = 0
  return text.split("\n").flatMap((line, index) =>
    [...line.replace(/#.*/, "").matchAll(/(?:wait\s+(?=\d))?[^\s,;]+/gi)].flatMap(
      ({ 0: word, index: column }) => {
        try {
          const steps = parseStep(word.replace(/\s+/, ":"))
          for (const step of steps) {
            const absent = "keys" in step && step.keys.find(key => !available.includes(key))
            if (absent) throw new Error(`this board has no ${absent} button: pause with a+b:600`)
            totalMs += "ms" in step ? step.ms + GAP_MS : 0
          }
          if (totalMs > MAX_SCRIPT_MS) throw new Error("the script runs for more than 24 hours")
          return steps
        } catch (error) {
          throw new UserError(
            `${origin}:${index + 1}:${column + 1}: "${word.slice(0, 40)}": ${(error as Error).message}`,
          )
        }
      },
    ),
  )
}

/** `run` lets time pass. The default just runs the handheld. */
export function playScript(
  handheld: Handheld,
  steps: Step[],
  run = (ms: number): void => handheld.run(ms),
): void {
  for (const step of steps) {
    if (step.kind === "wait") run(step.ms)
    else if (step.kind === "tap") {
      for (const key of step.keys) {
        handheld.setKey(key, true)
        handheld.setKey(key, false, step.ms)
      }
      run(step.ms + GAP_MS)
    } else for (const key of step.keys) handheld.setKey(key, step.kind === "hold")
  }
}

/** The step that pauses a game on this board. */
export const pauseStep = (wiring: Wiring): string => (hasKey(wiring, "menu") ? "menu" : "a+b:600")

const BOOT_LIMIT_MS = 10_000

/** Runs from power-on until the first screen is lit and the firmware's loop is turning. */
export function waitForBoot(handheld: Handheld): void {
  while (!handheld.panel.showing || !handheld.backlight) {
    if (handheld.nowMs > BOOT_LIMIT_MS) throw new DeviceFault("the screen stayed dark")
    handheld.run(20)
  }
  handheld.run(GAP_MS)
}

/** The self-test, which B opens, times ten whole frames before it takes presses. */
const SELF_TEST_START_MS = 2000

/** `waitForBoot`, with a key held until the screen is lit. */
export function bootHolding(handheld: Handheld, key: Key): void {
  handheld.setKey(key, true)
  waitForBoot(handheld)
  handheld.setKey(key, false)
  handheld.run(SELF_TEST_START_MS)
}
