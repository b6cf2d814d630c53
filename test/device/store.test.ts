// The store as a whole: the release's fixture, damage to each of its records, and the most that it can come to hold.
import assert from "node:assert/strict"
import { readFileSync } from "node:fs"
import { join } from "node:path"
import { test } from "node:test"
import { gunzipSync } from "node:zlib"
import { BUCKETS } from "../../tools/games/sokoban/pack.ts"
import { buildFirmware } from "../../tools/compile/build.ts"
import { ROOT } from "../../tools/disk/paths.ts"
import { sokobanBucket } from "../../tools/games/sokoban/save.ts"
import { leaderboard } from "../../tools/saves/layouts.ts"
import { readStore } from "../../tools/virtual/store.ts"
import { GAMES, Player, switchOn } from "../support/player.ts"

/** Made by playing release 1.0.0. Every later one must open it whole, so it is never made again. */
const flash = new Uint8Array(gunzipSync(readFileSync(join(ROOT, "test", "fixtures", "store-1.0.0.bin.gz"))))
const { records } = readStore(flash)
const bucketKey = [...records.keys()].find(key => key.startsWith("soko."))

function topRow(player, id, mode, score) {
  player.open(id).choose("Scores")
  if (!player.screen.has(mode)) player.play("left")
  player.sees(mode, "BCA", score)
}

/** For each record, a way from the welcome screen to what it holds. It throws if that is not there. */
const SHOWS = {
  2048: player => player.resume("2048").sees("1188"),
  20480: player => topRow(player, "2048", "Standard", "5044"),
  blocks: player => player.resume("blocks").choose("Resume").sees("172"),
  blocks0: player => topRow(player, "blocks", "Marathon", "198"),
  breakout: player => assert.equal(player.resume("breakout").sees("Paused").saved("breakout").score, 2),
  breakout0: player => topRow(player, "breakout", "Classic", "6"),
  soko: player => player.resume("soko").sees("Level 3", "12"),
  [bucketKey]: player => player.open("soko").choose("History").play("wait:1000 a wait:200").sees("★", "54"),
  sliding: player => player.resume("sliding").sees("25"),
  sliding0: player => topRow(player, "sliding", "3x3", "22"),
  "sliding.set": player => {
    player.open("sliding").choose("New game").play("a a")
    if (player.screen.has("Lose this game?")) player.choose("Yes")
    player.play("pause").sees("Numbers: on")
  },
  settings: player => player.open("settings").sees("Effects: off"),
  panel: player => player.open("settings").choose("Self-test").wait(1200).sees("BGR"),
}

/** The fixture's owner has a BGR module. */
const wiring = { ...(await switchOn()).handheld.wiring, panel: { controller: "st7735", bgr: true } }
const ignoredKeys = ({ handheld }) => [
  ...new Set(handheld.log.flatMap(line => /ignored the record (\S+):/.exec(line)?.[1] ?? [])),
]

test("the store of release 1.0.0 opens whole", async () => {
  assert.deepEqual([...records.keys()].sort(), Object.keys(SHOWS).sort())
  assert.ok(GAMES.every(id => records.has(id)))
  for (const show of Object.values(SHOWS)) {
    const player = await switchOn({ flash, wiring })
    show(player)
    assert.deepEqual(ignoredKeys(player), [])
  }
})

for (const [key, record] of records)
  test(`with "${key}" damaged, the device boots and every other record is whole`, async () => {
    const damaged = record.map((byte, i) => (i === record.length - 1 ? byte ^ 1 : byte))
    const boot = () => switchOn({ flash, wiring, records: [[key, damaged]] })
    const player = await boot()
    assert.throws(() => SHOWS[key](player), assert.AssertionError)
    assert.deepEqual(ignoredKeys(player), [key])
    for (const other of Object.keys(SHOWS).filter(name => name !== key)) SHOWS[other](await boot())
    assert.deepEqual(
      (await boot()).open("2048").play("b right a b right a b right a b right a b").records,
      new Map(records).set(key, damaged),
    )
  })

test("a build without some games leaves their saves alone, even through erase all", async () => {
  const subset = await buildFirmware({ games: ["breakout", "2048"] })
  const player = new Player(subset, { flash, wiring }).play("a").sees("Breakout", "2048").lacks("Sokoban")
  player.play("right right a").choose("Erase all").choose("Yes, erase all").wait(3000)
  const back = () => switchOn({ flash: player.handheld.flash(), wiring })
  for (const key of ["blocks", "blocks0", "soko", bucketKey, "sliding", "sliding.set"])
    SHOWS[key](await back())
  assert.equal(player.records.has("2048"), false)
})

test("the store cannot fill, with every leaderboard full and more than 1,000 levels solved", async () => {
  const MODES = { 2048: 2, blocks: 5, breakout: 2, sliding: 3 }
  const full = new Map([
    ...records,
    ...Object.entries(MODES).flatMap(([id, modes]) =>
      Array.from({ length: modes }, (_, mode) =>
        leaderboard(id, mode, Array(5).fill({ name: 9999, score: 9999, clock: 9999 }), 9999),
      ),
    ),
    ...Array.from({ length: BUCKETS }, (_, bucket) =>
      sokobanBucket(
        bucket,
        Array.from({ length: 31 }, (_, i) => ({ tag: bucket * 31 + i, moves: 9, pushes: 9 })),
      ),
    ),
    // No save can be longer than these.
    ...GAMES.map(id => [id, new Uint8Array(231 - id.length)]),
  ])
  const player = await switchOn({ records: full })
  assert.ok(readStore(player.handheld.flash()).freeBytes > 3000)

  // Enough writes for the runtime to compact its log many times.
  player.start("2048", "Standard")
  for (let i = 0, clock = 0; i < 300; i++) {
    assert.ok(clock < (clock = player.play("pause").saved("2048").clock), `write ${i} was lost`)
    player.play("a")
  }
  for (const key of ["2048", "settings"]) full.set(key, player.records.get(key))
  assert.deepEqual(player.records, full)
})
