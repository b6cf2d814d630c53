// Runs the sessions on the flash image and on its redraw-everything variant. All times are modelled.
import { buildFirmware, type BuildOptions, type Firmware } from "../../compile/build.ts"
import type { ContentFiles } from "../../compile/content.ts"
import { withSourceLines } from "../../compile/debug-info.ts"
import { UserError } from "../../terminal/errors.ts"
import { DeviceFault } from "../../virtual/fault.ts"
import { whereabouts } from "../../virtual/screen-log.ts"
import { powerOn } from "../power-on.ts"
import { loadRuntime } from "../../compile/runtime.ts"
import { chooseGames } from "../../project/games.ts"
import { findProject } from "../../project/project.ts"
import { SETTINGS } from "../../saves/layouts.ts"
import { encode } from "../../saves/record.ts"
import { bootHolding } from "../script.ts"
import { panelSize } from "../../project/boards/panel.ts"
import { redrawEverything } from "./baseline.ts"
import { Samples } from "./driver.ts"
import { playFreely, type Presses } from "./free-play.ts"
import { profileOf, type Profile } from "./profile.ts"
import { timeEnding, timeSettings } from "./rare-screens.ts"
import { runSession, type Play, type Rig } from "./run-session.ts"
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
  /** Absent if no press was followed by pixels in its own frame. */
  pressMs?: Spread
  spiBytesPerFrame: number
}

/** What only a session with its baseline measures. */
interface SessionFigures {
  pressMs: Spread
  baseline: Required<Figures>
  slowestChange: { what: string; ms: number }
  stillMs: number
  stillBytes: number
}

export interface PlayResult extends Figures, Partial<Omit<SessionFigures, "pressMs" | "baseline">> {
  baseline?: Figures
  id: string
  name: string
  realTime: boolean
  peakHeapBytes: number
  freeHeapBytes: number
  profile?: Profile
}

export type GameResult = PlayResult & SessionFigures

export interface BenchResult<Game = GameResult> {
  board: string
  panel: string
  modelled: true
  /** How many times slower than the cost model the chip was taken to be. */
  slowdown: number
  codeBytesLeft: number
  /** What the self-test shows, for an owner to compare with a real board. */
  selfTestMs: number
  /** The slowest change of screen in the settings. */
  settingsMs: number
  games: Game[]
}

/** How many times faster than the baseline, by the median frame. */
export const speedUp = ({ frameMs, baseline }: { frameMs: Spread; baseline: Figures }): number =>
  baseline.frameMs.median / frameMs.median

const WITHOUT_MUSIC = encode(SETTINGS, { effectsVolume: 3, musicVolume: 0, brightness: 4 })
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
  return {
    frames: frameMs.length,
    frameMs: spread(frameMs),
    pressMs: pressMs.length ? spread(pressMs) : undefined,
    spiBytesPerFrame,
  }
}

/** Collecting garbage to count the heap shifts the timing, so it has a run of its own. */
function leastFreeHeap(play: Play): number {
  let least = HEAP_BYTES
  play(handheld => {
    handheld.onTransfer = () => (least = Math.min(least, handheld.freeHeap()))
  })
  return least
}

export function readSelfTest({ runtime, firmware, slowdown }: Rig): number {
  const handheld = powerOn(runtime, firmware, { slowdown })
  bootHolding(handheld, "b")
  handheld.run(SELF_TEST_MS * (slowdown - 1))
  const { screen, numbers } = whereabouts(handheld.log)
  if (screen !== "SelfTest") throw new Error("the self-test shows no frame time")
  return numbers![0]
}

const heapFigures = (freeHeapBytes: number): Pick<PlayResult, "peakHeapBytes" | "freeHeapBytes"> => ({
  peakHeapBytes: HEAP_BYTES - freeHeapBytes,
  freeHeapBytes,
})

function measureSession(rig: Rig, session: GameSession, profile: boolean, baseline?: Firmware): PlayResult {
  const samples = runSession(rig, session)
  timeEnding(rig, session.game, samples)
  const [what, ms] = samples.changes.reduce((slowest, change) => (change[1] > slowest[1] ? change : slowest))
  const quiet = runSession({ ...rig, records: [WITHOUT_MUSIC] }, { ...session, episodes: 1 })
  const shorter = { ...session, episodes: Math.min(session.episodes, 4) }
  if (!samples.pressMs.length) throw new Error("a session of the benchmark timed no press")
  return {
    id: session.id,
    name: session.name,
    realTime: session.realTime,
    ...figures(samples),
    baseline:
      baseline && figures(runSession({ ...rig, firmware: baseline }, session, undefined, new Samples(true))),
    slowestChange: { what, ms: round(ms) },
    stillMs: round(Math.max(...quiet.stillMs)),
    stillBytes: samples.stillBytes,
    ...heapFigures(leastFreeHeap(probe => runSession(rig, shorter, probe))),
    profile: profile ? profileOf(rig, probe => runSession(rig, session, probe)) : undefined,
  }
}

function measureFreePlay(rig: Rig, game: string, presses: Presses, baseline?: Firmware): PlayResult {
  const play: Play = probe => playFreely(rig, game, presses, probe)
  const entry = rig.firmware.debug.sources.find(({ path }) =>
    path.replaceAll("\\", "/").endsWith(`src/games/${game}/index.ts`),
  )!.text
  return {
    id: /^[^/\n]*\bid: *["'](.*?)["']/m.exec(entry)?.[1] ?? game,
    name: game,
    realTime: /^[^/\n]*\brealTime: *true/m.test(entry),
    ...figures(play()),
    baseline: baseline && figures(playFreely({ ...rig, firmware: baseline }, game, presses)),
    ...heapFigures(leastFreeHeap(play)),
    profile: profileOf(rig, play),
  }
}

export interface BenchOptions extends BuildOptions, Presses {
  profile?: boolean
  slowdown?: number
  baseline?: boolean
}

/** The sessions' files come first, since a session finds its levels and pictures by their places. */
function contentFor(sessions: GameSession[], users: ContentFiles = {}): ContentFiles {
  const content: ContentFiles = Object.assign({}, ...sessions.map(session => session.content?.()))
  for (const [kind, paths = []] of Object.entries(users)) content[kind] = [...(content[kind] ?? []), ...paths]
  return content
}

/**
 * Measures the games that have a session. Games that are named and have none are played freely, and so is
 * every game if the presses are given.
 */
export async function measureGames(options: BenchOptions): Promise<BenchResult<PlayResult>> {
  const { profile = false, slowdown = 1 } = options
  const hasPresses = options.steps !== undefined || options.seed !== undefined
  const sessions = hasPresses
    ? []
    : await loadSessions(chooseGames(findProject(options.games), options.games))
  // The sessions play what ships.
  const withoutShipped = sessions.length ? undefined : options.withoutShipped
  const build = { ...options, withoutShipped, content: contentFor(sessions, options.content) }
  const [runtime, firmware, baseline] = await Promise.all([
    loadRuntime(),
    buildFirmware(build),
    options.baseline ? buildFirmware({ ...build, edit: redrawEverything }) : undefined,
  ])
  const rig: Rig = { runtime, firmware, slowdown }
  const games = firmware.games.flatMap(game => {
    const session = sessions.find(session => session.game === game)
    try {
      if (session) return measureSession(rig, session, profile, baseline)
      return options.games || hasPresses ? measureFreePlay(rig, game, options, baseline) : []
    } catch (error) {
      if (!(error instanceof DeviceFault)) throw error
      throw new UserError(
        `The firmware failed in ${game}:\n${withSourceLines(error.message, firmware.debug)}`,
      )
    }
  })
  const { width, height } = panelSize(firmware.board.wiring.panel)
  return {
    board: firmware.board.id,
    panel: `${width}x${height}`,
    modelled: true,
    slowdown,
    codeBytesLeft: firmware.sizes.codeLeft,
    selfTestMs: readSelfTest(rig),
    settingsMs: round(timeSettings(rig)),
    games,
  }
}

/** Every session beside its baseline, which gives every figure. */
export async function runBench(board: string): Promise<BenchResult> {
  return (await measureGames({ board, baseline: true })) as BenchResult
}
