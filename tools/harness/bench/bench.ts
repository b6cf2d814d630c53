// Runs the sessions on the flash image and on its redraw-everything variant. All times are modelled.
import { buildFirmware } from "../../compile/build.ts"
import { powerOn } from "../power-on.ts"
import { loadRuntime } from "../../compile/runtime.ts"
import { CANVAS_WIDTH } from "../../formats.ts"
import { chooseGames } from "../../project/games.ts"
import { findProject } from "../../project/project.ts"
import { Screen } from "../screen.ts"
import { bootHolding } from "../script.ts"
import { panelSize } from "../../project/boards/panel.ts"
import { redrawEverything } from "./baseline.ts"
import { Samples } from "./driver.ts"
import { profileOf, type Profile } from "./profile.ts"
import { runSession, type Rig } from "./run-session.ts"
import type { GameSession } from "./session.ts"
import { loadSessions } from "./sessions.ts"

export interface Spread {
  median: number
  p99: number
  worst: number
}

export interface Figures {
  frames: number
  frameMs: Spread
  pressMs: Spread
  spiBytesPerFrame: number
}

export interface GameResult extends Figures {
  id: string
  name: string
  realTime: boolean
  baseline: Figures
  slowestChange: { what: string; ms: number }
  stillMs: number
  stillBytes: number
  peakHeapBytes: number
  freeHeapBytes: number
  profile?: Profile
}

export interface BenchResult {
  board: string
  panel: string
  modelled: true
  /** How many times slower than the cost model the chip was taken to be. */
  slowdown: number
  codeBytesLeft: number
  /** What the self-test shows, for an owner to hold against a real board. */
  selfTestMs: number
  games: GameResult[]
}

/** How many times faster than the baseline, by the median frame. */
export const speedUp = ({ frameMs, baseline }: Pick<GameResult, "frameMs" | "baseline">): number =>
  baseline.frameMs.median / frameMs.median

const HEAP_BYTES = 65_536
/** Enough for the self-test to time its frames with no slowdown. */
const SELF_TEST_MS = 2000
const round = (value: number): number => Math.round(value * 100) / 100

function spread(values: number[]): Spread {
  if (!values.length) throw new Error("a session of the benchmark measured nothing")
  const sorted = [...values].sort((a, b) => a - b)
  const rank = (share: number): number => round(sorted[Math.ceil(share * sorted.length) - 1])
  return { median: rank(0.5), p99: rank(0.99), worst: rank(1) }
}

function figures({ frameMs, pressMs, spiBytes }: Samples): Figures {
  const spiBytesPerFrame = Math.round(spiBytes.reduce((sum, bytes) => sum + bytes, 0) / spiBytes.length)
  return { frames: frameMs.length, frameMs: spread(frameMs), pressMs: spread(pressMs), spiBytesPerFrame }
}

/** Collecting garbage to count the heap shifts the timing, so it has a run of its own. */
function leastFreeHeap(rig: Rig, session: GameSession): number {
  let least = HEAP_BYTES
  runSession(rig, { ...session, episodes: Math.min(session.episodes, 4) }, handheld => {
    handheld.onTransfer = () => (least = Math.min(least, handheld.freeHeap()))
  })
  return least
}

function readSelfTest({ runtime, firmware, slowdown }: Rig): number {
  const handheld = powerOn(runtime, firmware, { slowdown })
  bootHolding(handheld, "b")
  handheld.run(SELF_TEST_MS * (slowdown - 1))
  const screen = new Screen(handheld.picture())
  for (let ms = 1; ms < 1000 * slowdown; ms++)
    if (screen.has(`frame ${ms} ms`, [0, 0, CANVAS_WIDTH, 14])) return ms
  throw new Error("the self-test shows no frame time")
}

export async function runBench(board: string, profile = false, slowdown = 1): Promise<BenchResult> {
  const sessions = await loadSessions(chooseGames(findProject()))
  const content = Object.assign({}, ...sessions.map(session => session.content?.()))
  const [runtime, firmware, baseline] = await Promise.all([
    loadRuntime(),
    buildFirmware({ board, content }),
    buildFirmware({ board, content, edit: redrawEverything }),
  ])
  const rig: Rig = { runtime, firmware, slowdown }
  const games = sessions.map((session): GameResult => {
    const samples = runSession(rig, session)
    const [what, ms] = samples.changes.reduce((slowest, change) =>
      change[1] > slowest[1] ? change : slowest,
    )
    const freeHeapBytes = leastFreeHeap(rig, session)
    return {
      id: session.id,
      name: session.name,
      realTime: session.realTime,
      ...figures(samples),
      baseline: figures(runSession({ ...rig, firmware: baseline }, session, undefined, new Samples(true))),
      slowestChange: { what, ms: round(ms) },
      stillMs: round(Math.max(...samples.stillMs)),
      stillBytes: samples.stillBytes,
      peakHeapBytes: HEAP_BYTES - freeHeapBytes,
      freeHeapBytes,
      profile: profile ? profileOf(rig, session) : undefined,
    }
  })
  const { width, height } = panelSize(firmware.board.wiring.panel)
  return {
    board,
    panel: `${width}x${height}`,
    modelled: true,
    slowdown,
    codeBytesLeft: firmware.sizes.codeLeft,
    selfTestMs: readSelfTest(rig),
    games,
  }
}
