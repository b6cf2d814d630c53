import { count } from "../../compile/sizes.ts"
import { columns } from "../../terminal/table.ts"
import { speedUp, type BenchResult, type Figures, type PlayResult, type Spread } from "./bench.ts"

const NOT_MEASURED = "-"

const times = ({ median, p99, worst }: Spread): string =>
  [median, p99, worst].map(ms => ms.toFixed(1)).join(" / ")
const cells = ({ frames, frameMs, pressMs, spiBytesPerFrame }: Figures): string[] => [
  count(frames),
  times(frameMs),
  pressMs ? times(pressMs) : NOT_MEASURED,
  count(spiBytesPerFrame),
]

function profile({ name, profile = [] }: PlayResult): string {
  const rows = profile.map(({ share, name, place }) => [
    `${(share * 100).toFixed(1).padStart(6)}%`,
    name,
    place,
  ])
  return `${name}: where play's time goes, with each function's native calls and transfers\n${columns(rows)}`
}

function caveat(slowdown: number): string {
  const estimate = "An emulated ESP32-C3 suggests that a chip takes up to 1.5 times as long as the model"
  return slowdown === 1
    ? `${estimate}: see --slowdown.`
    : `${estimate}. These are at a slowdown of ${slowdown}.`
}

export function report({
  board,
  panel,
  slowdown,
  games,
  codeBytesLeft,
  selfTestMs,
  settingsMs,
}: BenchResult<PlayResult>): string {
  const play = games.flatMap(({ baseline, ...game }) =>
    baseline
      ? [
          [game.name, ...cells(game), `${speedUp({ ...game, baseline }).toFixed(1)}x`],
          ["  baseline", ...cells(baseline)],
        ]
      : [[game.name, ...cells(game), NOT_MEASURED]],
  )
  const rest = games.map(({ name, slowestChange, stillMs, stillBytes, peakHeapBytes, freeHeapBytes }) => [
    name,
    slowestChange ? `${slowestChange.ms.toFixed(0)} (${slowestChange.what})` : NOT_MEASURED,
    stillMs === undefined ? NOT_MEASURED : `${stillMs.toFixed(2)} ms, ${stillBytes} B`,
    count(peakHeapBytes),
    count(freeHeapBytes),
  ])
  return [
    `${board} (${panel}). Times are modelled, in ms: median / 99th percentile / worst.\n${caveat(slowdown)}`,
    columns([["", "Frames", "Frame time", "Press to pixels", "SPI B/frame", "Speed-up"], ...play]),
    columns([["", "Slowest change of screen", "Still frame", "Peak live heap", "Heap free"], ...rest]),
    `Code bytes left: ${count(codeBytesLeft)}. The self-test's full frame: ${selfTestMs} ms. The settings' slowest change: ${settingsMs.toFixed(0)} ms.`,
    ...games.filter(game => game.profile).map(profile),
  ].join("\n\n")
}
