import assert from "node:assert/strict"
import { readdirSync, readFileSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { test } from "node:test"
import { gunzipSync } from "node:zlib"
import { ROOT } from "../../tools/disk/paths.ts"
import { save2048 } from "../../tools/games/2048/save.ts"
import { saveSliding } from "../../tools/games/sliding/save.ts"
import { sokobanBucket } from "../../tools/games/sokoban/save.ts"
import { withSaves } from "../../tools/harness/soak/wear.ts"
import { loadGameParts } from "../../tools/project/game-tools.ts"
import { allGameNames } from "../../tools/saves/catalogue.ts"
import { sameBytes } from "../../tools/saves/check.ts"
import { leaderboard } from "../../tools/saves/layouts.ts"
import { nameSave, nameSaves } from "../../tools/saves/naming.ts"
import { replaceSaves } from "../../tools/saves/replace.ts"
import { salvage } from "../../tools/saves/salvage.ts"
import { seededRandom } from "../../tools/virtual/random.ts"
import { LOG_BYTES } from "../../tools/virtual/store-log.ts"
import { readStore } from "../../tools/virtual/store.ts"
import { backupOf } from "../support/backups.ts"
import { scratch, succeeds } from "../support/cli.ts"

const games = await allGameNames()
const GOOD = readStore(backupOf("good")).records
const game2048 = score => save2048([2, 2, ...Array(14).fill(0)], { score })
const row = (score, clock = 100) => ({ name: 1, score, clock })

/** Opens `flash` over `own`, and tells what was asked, the order of the steps and what is left. */
async function open(flash, own, { agrees = true, backsUp = true } = {}) {
  const seen = { asked: "", steps: [], records: own }
  const holder = {
    place: "browser",
    records: own,
    async agrees({ lines }) {
      seen.steps.push("ask")
      seen.asked = lines.join("\n")
      return agrees
    },
    async backUp() {
      seen.steps.push("back up")
      return backsUp
    },
    async write(records) {
      seen.steps.push("write")
      seen.records = records
    },
  }
  await replaceSaves(holder, { ...salvage(flash), file: "mine.bin" }, games)
  return seen
}

test("saves are named in a player's words", () => {
  const saves = [
    game2048(3016),
    saveSliding([1, 0, 2, 3, 4, 5, 6, 7, 8], { score: 1 }),
    leaderboard("2048", 1, [row(20_000), row(12)], 30_000),
    leaderboard("blocks", 1, [row(900, 4150)], 900),
    leaderboard("gems", 0, [row(7)], 7),
    sokobanBucket(3, [{ tag: 1, moves: 2, pushes: 1 }]),
    ["settings", GOOD.get("settings")],
  ]
  assert.deepEqual(nameSaves(saves, games), [
    "2048, 3,016 points (game in progress)",
    "Sliding, 1 move (game in progress)",
    "2048, Classic leaderboard: 30,000 points, 20,000 points, and 12 points",
    "Blockfall, Sprint leaderboard: 1:23",
    "gems, mode 1 leaderboard: 7 points",
    "Sokoban, solved levels",
    "Settings and the player's name",
  ])
})

test("each game's names are those on its screen", async () => {
  for (const [folder, { names }] of await loadGameParts("save")) {
    const source = name => readFileSync(join(ROOT, "src", "games", folder, name), "utf8")
    assert.ok(source("index.ts").includes(`id: "${names.id}"`), folder)
    assert.ok(source("game.art").includes(`TITLE within launcher "${names.title}"\n`), folder)
    assert.ok(source("game.art").includes(`MODES within menu "${names.modes.join('" "')}"\n`), folder)
  }
})

test("only a loss is asked about, and nothing is written before the answer and the backup", async () => {
  const later = new Map([...GOOD, game2048(5000)])
  const asked = await open(backupOf("good"), later)
  assert.deepEqual(asked.steps, ["ask", "back up", "write"])
  assert.equal(asked.asked, "This browser would lose:\n  • 2048, 5,000 points (game in progress)")
  assert.deepEqual((await open(backupOf("good"), later, { agrees: false })).steps, ["ask"])
  assert.deepEqual((await open(backupOf("good"), later, { backsUp: false })).steps, ["ask", "back up"])

  const more = withSaves(backupOf("good"), [leaderboard("2048", 0, [row(9), row(8)], 9)])
  const own = rows => new Map([leaderboard("2048", 0, rows, 8)])
  assert.deepEqual((await open(more, own([row(8)]))).steps, ["back up", "write"])
  assert.match((await open(more, own([row(8), row(4)]))).asked, /Standard leaderboard: 4 points$/)
})

test("a damaged list of entries is no power cut, and the other log makes it good", async () => {
  for (const name of ["bit70", "zero", "key"]) {
    const { flaw, flash, unreadable } = salvage(backupOf(name))
    assert.deepEqual([flaw, readStore(flash).records, unreadable.size], ["damaged", GOOD, 0], name)
    const { asked, records } = await open(backupOf(name), GOOD)
    assert.match(asked, /^mine\.bin is damaged[^]*second copy[^]*2048, 3,000 points[^]*lose nothing/)
    assert.deepEqual(records, GOOD)
  }
})

test("a key that is damaged in both logs leaves the browser its own game", async () => {
  const own = new Map([...GOOD, game2048(5000)])
  const { asked, records } = await open(backupOf("key").fill(0x31, LOG_BYTES + 50, LOG_BYTES + 51), own)
  assert.match(asked, /keep its own:\n.*2048, 5,000 points/)
  assert.deepEqual(records, own)
})

test("a file that is cut and padded with zeros is damaged, wherever in its logs it ends", () => {
  for (const end of [24, 100, 192, 9000, LOG_BYTES - 20, LOG_BYTES, LOG_BYTES + 10])
    assert.equal(salvage(backupOf("good").fill(0, end)).flaw, "damaged", `at ${end}`)
})

test("what earlier releases stored has no flaw", () => {
  for (const name of ["store-1.0.0", "store-1.1.0", "backup-1.1.0", "store-1.2.0"]) {
    const flash = new Uint8Array(gunzipSync(readFileSync(join(ROOT, "test", "fixtures", `${name}.bin.gz`))))
    const { flaw, records } = salvage(flash)
    assert.deepEqual([flaw, records], [undefined, readStore(flash).records], name)
  }
})

test("run keeps a copy of a damaged file before it writes the mended one", async () => {
  const [file, data] = [join(scratch(), "mine.bin"), scratch()]
  writeFileSync(file, backupOf("zero"))
  const said = await succeeds(["run", "--flash", file], { env: { POCKET_ARCADE_DATA: data } })
  assert.match(said, /is damaged/)
  const folder = join(data, "backups", "replaced")
  assert.ok(readFileSync(join(folder, readdirSync(folder)[0])).equals(backupOf("zero")))
  assert.deepEqual(readStore(new Uint8Array(readFileSync(file))).records.get("2048"), GOOD.get("2048"))
})

test("wherever a backup is damaged, every earlier save is still there or was named as lost", async () => {
  const random = seededRandom(21)
  const below = count => Math.floor(random() * count)
  // Most of a store is blank or program, so most blows are aimed at the logs' entries and values.
  const places = [
    () => below(2) * LOG_BYTES + below(260),
    () => (1 + below(2)) * LOG_BYTES - 1 - below(400),
    () => below(2 * LOG_BYTES),
    () => below(backupOf("good").length),
  ]
  const blows = [
    (flash, at) => (flash[at] ^= 1 << below(8)),
    (flash, at) => flash.fill(below(256), at, at + 1),
    (flash, at) => flash.fill(below(2) * 0xff, at, at + 1 + below(200)),
    (flash, at) => flash.fill(below(2) * 0xff, at),
  ]
  const played = [game2048(5000), sokobanBucket(0, [{ tag: 1, moves: 2, pushes: 1 }])]
  const backups = [backupOf("good"), withSaves(backupOf("good"), played)]
  const owns = [
    GOOD,
    new Map([...GOOD, ...played]),
    new Map([...GOOD, leaderboard("2048", 0, [row(77)], 77)]),
  ]
  const counts = { named: 0, damaged: 0, refused: 0 }
  for (let round = 0; round < 1000; round++) {
    const flash = backups[below(backups.length)].slice()
    for (let left = 1 + below(3); left > 0; left--) blows[below(4)](flash, places[below(4)]())
    const found = salvage(flash)
    if (!found) {
      counts.refused++
      continue
    }
    assert.ok(readStore(found.flash), `round ${round} does not mount`)
    if (found.flaw === "damaged") counts.damaged++
    const own = owns[below(owns.length)]
    const { asked, records } = await open(flash, own)
    const losses = asked.split("would lose:")[1] ?? ""
    for (const save of own) {
      if (sameBytes(save[1], records.get(save[0]))) continue
      assert.ok(losses.includes(`• ${nameSave(save, games)}`), `round ${round} lost ${save[0]} unasked`)
      counts.named++
    }
  }
  assert.ok(counts.named > 100 && counts.damaged > 100 && counts.refused < 200, JSON.stringify(counts))
})
