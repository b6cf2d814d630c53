// The tools find their way by the firmware's log: here with other words, a moved launcher and seven games.
import assert from "node:assert/strict"
import { cpSync, readFileSync } from "node:fs"
import { join } from "node:path"
import { test } from "node:test"
import { buildFirmware } from "../../tools/compile/build.ts"
import { writeWhole } from "../../tools/disk/files.ts"
import { ROOT } from "../../tools/disk/paths.ts"
import { SCREENS } from "../../tools/formats.ts"
import { readSelfTest } from "../../tools/harness/bench/bench.ts"
import { Samples } from "../../tools/harness/bench/driver.ts"
import { playFreely } from "../../tools/harness/bench/free-play.ts"
import { isAt } from "../../tools/harness/bench/menus.ts"
import { timeEnding, timeSettings } from "../../tools/harness/bench/rare-screens.ts"
import { runSession } from "../../tools/harness/bench/run-session.ts"
import { loadSessions } from "../../tools/harness/bench/sessions.ts"
import { keysToPlace } from "../../tools/harness/launcher.ts"
import { shown } from "../../tools/harness/screen.ts"
import { parseScript } from "../../tools/harness/script.ts"
import { soak } from "../../tools/harness/soak/soak.ts"
import { SETTINGS } from "../../tools/saves/layouts.ts"
import { decode } from "../../tools/saves/record.ts"
import { parseScreenLine, whereabouts } from "../../tools/virtual/screen-log.ts"
import { Scene } from "../../tools/web/page/scene.ts"
import { scratch } from "../support/cli.ts"
import { Player, runtime, switchOn } from "../support/player.ts"

const GAMES = ["first", "2048", "blocks", "breakout", "sokoban", "sliding", "last"]
const sessions = await loadSessions(GAMES)

/** Writes every string of the art files backwards, and takes the cursors from where they were. */
function disguise(sources) {
  const replace = (path, from, to) => {
    const before = sources.get(path)
    assert.notEqual(before.replace(from, to), before, `${path} has no ${from}`)
    sources.set(path, before.replace(from, to))
  }
  const backwards = text =>
    JSON.stringify(JSON.parse(text).replace(/[A-Z]?[a-z]+/g, word => [...word].reverse().join("")))
  for (const [path, text] of sources)
    if (path.endsWith(".art.ts")) sources.set(path, text.replace(/"(\\.|[^"\\\n])*"/g, backwards))
  replace("src/shell/launcher.ts", "const LEFT = 2", "const LEFT = 4")
  replace("src/engine/menu.ts", "text(CURSOR,", 'text("",')
}

function buildDisguised() {
  const cwd = scratch()
  for (const name of ["first", "last"]) {
    const folder = join(cwd, "src", "games", name)
    cpSync(join(ROOT, "src", "games", "template"), folder, { recursive: true })
    const index = join(folder, "index.ts")
    writeWhole(index, readFileSync(index, "utf8").replace(`id: "template"`, `id: "${name}"`))
  }
  const content = Object.assign({}, ...sessions.map(session => session.content?.()))
  process.chdir(cwd)
  return buildFirmware({ games: GAMES, content, edit: disguise }).finally(() => process.chdir(ROOT))
}

const firmware = await buildDisguised()
const rig = { runtime, firmware, slowdown: 1 }
const where = player => whereabouts(player.handheld.log)

test("only the firmware's own kind of line names a screen", () => {
  const list = SCREENS.indexOf("List")
  assert.deepEqual(parseScreenLine(`? screen ${list} 6 8`), { screen: "List", numbers: [6, 8] })
  for (const line of [
    `> screen ${list}`,
    `? my screen ${list}`,
    "? screen 99",
    "? screen",
    "? screen 1 x",
    "",
  ])
    assert.equal(parseScreenLine(line), undefined, line)
})

test("the benchmark tells a wrong screen, item or list from the right one", () => {
  const now = { screen: "Pause", cursor: 3, count: 4, isReady: true }
  for (const spot of [{}, { cursor: 3 }, { cursor: -1 }, { count: 4 }])
    assert.ok(isAt(now, { screen: "Pause", ...spot }))
  for (const spot of [{ screen: "Help" }, { cursor: 0 }, { cursor: -2 }, { count: 5 }])
    assert.ok(!isAt(now, { screen: "Pause", ...spot }))
  assert.ok(!isAt({ screen: "Pause", isReady: true }, { screen: "Pause", cursor: -1 }))
  assert.ok(!isAt({ screen: "Pause", isReady: false }, { screen: "Pause" }))
})

test("the self-test logs the frame time that it shows", async () => {
  const player = (await switchOn({ hold: ["b"] })).play("-b wait:2000")
  player.sees(`frame ${readSelfTest({ ...rig, firmware: player.firmware })} ms`)
})

test("from the launcher's second page, the way leads to each game", () => {
  const played = new Player(firmware).play("a right*6 a").sees("emag").lacks("New game").play("a a pause")
  assert.deepEqual(decode(SETTINGS, played.records.get("settings")).lastGame, [...Buffer.from("last")])
  for (let place = 0; place <= GAMES.length; place++) {
    const player = played.powerCycle().play("a")
    assert.equal(where(player).cursor, 6)
    assert.equal(where(player.play(keysToPlace(player.handheld, place).join(" "))).cursor, place)
  }
})

for (const session of sessions)
  test(`the benchmark's session of ${session.name} needs no word`, () => {
    // Sokoban's tour is in its last two episodes.
    const samples = runSession(rig, { ...session, episodes: session.id === "soko" ? 4 : 1 })
    assert.ok(samples.frameMs.length > 10)
    assert.ok(samples.changes.some(([what]) => what === "quit"))
  })

test("nor do its rare screens", () => {
  const samples = new Samples()
  timeEnding(rig, "sliding", samples)
  assert.ok(samples.changes.length >= 3)
  assert.ok(timeSettings(rig) > 0 && readSelfTest(rig) > 0)
})

test("the benchmark plays a maker's game that is the seventh", () => {
  let handheld
  const samples = playFreely(
    rig,
    "last",
    { steps: parseScript("left right menu") },
    seen => void (handheld = seen),
  )
  assert.ok(samples.frameMs.length > 0)
  const { records } = new Player(firmware, { flash: handheld.flash() })
  assert.deepEqual(
    GAMES.filter(game => records.has(game)),
    ["last"],
  )
})

test("a soak visits all seven games and the settings", () => {
  const { folders } = soak(runtime, firmware, { minutes: 4, seed: 1 })
  for (const game of GAMES) assert.ok(folders.get(`src/games/${game}`).ran >= 5, game)
  assert.ok(!folders.get("src/shell").missed.includes("settingsMenu"))
})

test("the page follows play, a pause and name entry", () => {
  const player = new Player(firmware)
  const scene = new Scene()
  player.handheld.onLog = line => scene.read(line)
  player.play("a a a a")
  assert.equal(scene.playing, true)
  player.play("pause")
  assert.equal(scene.playing, false)

  player.play("resume")
  const cell = colour => {
    const at = player.screen.pixels.indexOf(colour)
    return [Math.floor((at % 160) / 10), Math.floor((at / 160 - 16) / 10)]
  }
  const [[x, y], [toX, toY]] = [cell(shown(0xffa070)), cell(shown(0x50e8b0))]
  player.play(
    `${toX < x ? "left" : "right"}*${Math.abs(toX - x)} ${toY < y ? "up" : "down"}*${Math.abs(toY - y)}`,
  )
  player.wait(32_000).play("a right up")
  assert.deepEqual(scene.name, { cursor: 1, letters: [1, 2, 1, 0, 0], isUntouched: false })
  player.play("a wait:300")
  assert.deepEqual([scene.name, where(player).screen], [undefined, "Scores"])
})
