// The benchmark's fixed, busy sessions. Each episode starts from a save made for it.
import { GOLD, WHITE, type Screen } from "../screen.ts"
import { keysOfMoves } from "../script.ts"
import {
  save2048,
  saveBlocks,
  saveBreakout,
  saveSliding,
  saveSokoban,
  type Save,
} from "../../saves/positions.ts"
import { encodeRecord } from "../../saves/record.ts"
import type { Key } from "../../virtual/board.ts"
import type { Driver } from "./driver.ts"
import { benchLevels, largestShipped } from "../../games/sokoban/bench-levels.ts"

export interface Episode {
  save: Save
  /** What else the store holds. */
  records?: Save[]
  play(driver: Driver, isOver: () => boolean): void
}

export interface Session {
  /** The game's id. */
  id: string
  name: string
  realTime: boolean
  /** Its clock is on screen, so its play is never a still screen. */
  showsClock?: boolean
  /** Its menu's word for "Scores". */
  scoresItem?: string
  episodes: number
  episode(index: number, random: (count: number) => number): Episode
  /** Visits screens of its own, starting from its menu. */
  tour?(driver: Driver, episode: number): void
}

const D_PAD: Key[] = ["left", "down", "right", "up"]

const session2048: Session = {
  id: "2048",
  name: "2048",
  realTime: false,
  episodes: 12,
  // A board of fifteen tiles, in pairs so that it stays alive. Undo keeps it full.
  episode: (index, random) => ({
    save: save2048(
      [0, ...Array.from({ length: 15 }, (_, i) => 2 ** (2 + ((((i + 1) >> 1) + index) % 8)))],
      { mode: index & 1, score: 12_340, random: index + 1, clock: 9000 },
      true,
    ),
    play(driver) {
      for (let i = 0; i < 18; i++) {
        driver.tap(D_PAD[random(4)], 50, 150)
        driver.tap(D_PAD[random(4)], 50, 150)
        for (let undo = 0; undo < 2; undo++) driver.tap("b", 50, 150)
      }
    },
  }),
}

const blocksSession: Session = {
  id: "blocks",
  name: "Falling blocks",
  realTime: true,
  episodes: 16,
  // Two four-line clears from a nearly full well, then quick careless play. Every fourth episode is Classic.
  episode(index, random) {
    const classic = index % 4 === 3
    const [width, height] = classic ? [11, 11] : [10, 16]
    const row = (): string =>
      Array.from({ length: width }, (_, x) => (x === 5 ? "." : "IOTSZJL"[random(7)])).join("")
    return {
      save: saveBlocks(
        { rows: Array.from({ length: height }, row), pieces: "IITL", firstLevel: 8 + (index % 8), lines: 6 },
        { mode: classic ? 2 : 0, score: 48_000, random: index + 1 },
      ),
      play(driver, isOver) {
        const drop = (): void => (classic ? driver.tap("down", 500, 40) : driver.tap("up", 40, 60))
        for (let quad = 0; quad < 2; quad++) {
          driver.tap("a", 40, 100)
          drop()
          driver.wait(400)
        }
        for (let piece = 0; piece < 14 && !isOver(); piece++) {
          for (let turns = random(3); turns; turns--) driver.tap("a", 40, 40)
          const side = piece & 1 ? "left" : "right"
          if (random(2)) driver.tap(side, 320, 80)
          else for (let taps = random(4); taps; taps--) driver.tap(side, 40, 80)
          if (!random(3)) driver.tap("down", 120, 40)
          drop()
        }
      },
    }
  },
}

/** The way to push the paddle to get under the lowest ball. */
export function chaseBall(screen: Screen): Key | undefined {
  const xs = Array.from({ length: 160 }, (_, x) => x)
  const ends = xs.filter(x => screen.at(x, 114) === GOLD)
  for (let y = 112; y > 60; y -= 2) {
    const ball = xs.find(x => screen.at(x, y) === WHITE)
    const gap = (ball ?? NaN) - (ends[0] + ends.at(-1)!) / 2
    if (ball !== undefined) return gap < -5 ? "left" : gap > 5 ? "right" : undefined
  }
  return undefined
}

const breakoutSession: Session = {
  id: "breakout",
  name: "Breakout",
  realTime: true,
  episodes: 16,
  // Three balls at top speed, two of them loose above a full wall, and a paddle that never rests.
  episode: (index, random) => ({
    save: saveBreakout(
      {
        rows: Array.from({ length: 10 }, () =>
          Array.from({ length: 10 }, () => "cgyorv2"[random(7)]).join(""),
        ),
        balls: [13, 15, 100].map(y => ({ x: 10 + random(140), y, vx: 398 * (random(2) * 2 - 1), vy: -398 })),
        level: 12,
        speed: 563,
      },
      { score: 1200, random: index + 1 },
    ),
    play(driver, isOver) {
      for (let i = 0; i < 30 && !isOver(); i++)
        driver.tap(chaseBall(driver.screen) ?? (i & 1 ? "left" : "right"), 90, 20)
    },
  }),
  tour(driver) {
    driver.choose("New game")
    driver.choose("Arcade")
    driver.choose("Yes", "Serve")
    driver.still()
  },
}

const sokobanSession: Session = {
  id: "soko",
  name: "Sokoban",
  scoresItem: "History",
  realTime: false,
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

const slidingSession: Session = {
  id: "sliding",
  name: "Sliding puzzle",
  realTime: false,
  showsClock: true,
  episodes: 4,
  // 5x5 with numbers on, and once 3x3, whose tiles are the biggest.
  episode(index, random) {
    const count = index ? 25 : 9
    const tiles = Array.from({ length: count }, (_, cell) =>
      cell < count - 1 ? (cell + 2) % (count - 1) : cell,
    )
    return {
      save: saveSliding(tiles),
      records: [["sliding.set", encodeRecord("sliding.set", [[1, 2]])]],
      play(driver) {
        for (let i = 0; i < 150; i++) driver.tap(D_PAD[random(4)], 40, 20 + random(100))
      },
    }
  },
  tour(driver) {
    driver.choose("Continue", "Peek")
    driver.change("preview", "a")
  },
}

/** In the launcher's order. */
export const SESSIONS: Session[] = [
  session2048,
  blocksSession,
  breakoutSession,
  sokobanSession,
  slidingSession,
]
