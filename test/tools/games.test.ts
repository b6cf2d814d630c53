// Choosing games, and adding one as docs/writing-a-game.md says.
import assert from "node:assert/strict"
import { cpSync, readFileSync } from "node:fs"
import { join } from "node:path"
import { test } from "node:test"
import { buildFirmware } from "../../tools/compile/build.ts"
import { writeWhole } from "../../tools/disk/files.ts"
import { ROOT } from "../../tools/disk/paths.ts"
import { chooseGames } from "../../tools/project/games.ts"
import { findProject } from "../../tools/project/project.ts"
import { shown } from "../../tools/harness/screen.ts"
import { refuses, scratch, succeeds } from "../support/cli.ts"
import { firmwareFor, Player } from "../support/player.ts"

const MINT = shown(0x50e8b0)
const PEACH = shown(0xffa070)

function copyTemplate() {
  const cwd = scratch()
  cpSync(join(ROOT, "src", "games", "template"), join(cwd, "src", "games", "mine"), { recursive: true })
  const edit = (name, from, to) => {
    const path = join(cwd, "src", "games", "mine", name)
    writeWhole(path, readFileSync(path, "utf8").replace(from, to))
  }
  return { cwd, edit }
}

test("the template plays, pauses, continues and ranks, in a build with nothing else", async () => {
  const firmware = await buildFirmware({ games: ["template"] })
  const { sizes } = await firmwareFor()
  assert.ok(
    firmware.sizes.codeLeft > sizes.codeLeft + 15_000 && firmware.sizes.imageUsed < sizes.imageUsed / 2,
  )
  const player = new Player(firmware).play("a").sees("Gems").play("a a a").sees("Time")
  const cellOf = colour => {
    const at = player.screen.pixels.indexOf(colour)
    return [Math.floor((at % 160) / 10), Math.floor((at / 160 - 16) / 10)]
  }
  for (let gems = 0; gems < 2; gems++) {
    const [[x, y], [toX, toY]] = [cellOf(PEACH), cellOf(MINT)]
    player.play(
      `${toX < x ? "left" : "right"}*${Math.abs(toX - x)} ${toY < y ? "up" : "down"}*${Math.abs(toY - y)}`,
    )
  }
  const before = [cellOf(PEACH), cellOf(MINT)]
  player.assertEqualsFullRedraw()
  assert.deepEqual([cellOf(PEACH), cellOf(MINT)], before)
  const again = player.play("pause").powerCycle().play("a a").choose("Continue").choose("Resume")
  again.wait(30_000).sees("Game over", "Score 2").play("a wait:600 a").sees("Gems: 30 seconds", "AAA")
})

test("a new game is one folder and one line, and a sixth goes on to a second page", async () => {
  const { cwd, edit } = copyTemplate()
  edit("index.ts", `id: "template"`, `id: "mine"`)
  const list = readFileSync(join(ROOT, "src", "games", "list.txt"), "utf8")
  writeWhole(join(cwd, "src", "games", "list.txt"), `\ufeff${list}mine`.replaceAll("\n", " \r\n"))
  process.chdir(cwd)
  const firmware = await buildFirmware().finally(() => process.chdir(ROOT))
  const player = new Player(firmware).play("a right*5").sees("Gems", "More").lacks("Settings")
  player.play("a a a pause").choose("Quit").play("b right").sees("Settings").lacks("Gems")
  assert.ok(player.records.has("mine"))
  assert.match(await succeeds(["build"], { cwd }), /src\/games\/mine/)
})

test("a wrong choice of games is explained", async () => {
  await refuses(
    ["build", "--games", "2048,tetris"],
    /--games: there is no game "tetris". The games are: 2048, blocks/,
  )
  await refuses(["build", "--games", "2048,2048"], /"2048" is named twice/)
  await refuses(["build", "--games", ","], /--games: it names no game/)
  await refuses(["build", "--games", "2048", "--levels", "any.xsb"], /--levels adds to the game "sokoban"/)

  const { cwd, edit } = copyTemplate()
  await refuses(["build", "--games", "template,mine"], /mine.index.ts:\d+: .* "template", which is taken/, {
    cwd,
  })
  edit("index.ts", `id: "template"`, `id: "far-too-long-an-id"`)
  await refuses(["build", "--games", "mine"], /mine.index.ts:\d+: an id has 1 to 10 letters/, { cwd })
  writeWhole(join(cwd, "src", "games", "list.txt"), "2048\n\nmien\n")
  await refuses(["build"], /list.txt:3: there is no game "mien"/, { cwd })
})

/** Chooses the shipped games and one more for each id. `code` goes into the last of them. */
function chooseWith(ids, code = "") {
  const project = findProject()
  const folder = scratch()
  const names = ids.map((id, i) => {
    const path = join(folder, `new${i}`, "index.ts")
    writeWhole(path, `export const game = {\n  id: "${id}",\n}\n${i === ids.length - 1 ? code : ""}`)
    project.set(`src/games/new${i}/index.ts`, path)
    return `new${i}`
  })
  return chooseGames(project, [...chooseGames(project), ...names])
}

for (const [ids, code, message] of [
  [
    ["snake", "snake1"],
    "",
    /new1.index.ts:2: the save of "snake1" .* a leaderboard of "snake" \(.*new0.index.ts:2\)/,
  ],
  [
    ["snake15", "snake"],
    "",
    /a leaderboard of "snake" .* "snake15", which is taken by the save of "snake15"/,
  ],
  [["20480"], "", /a leaderboard of "2048"/],
  [["settings"], "", /"settings", which is taken by a record of the engine/],
  [["panel"], "", /"panel", which is taken by a record of the engine/],
  [
    ["mine"],
    `await saveRecord("soko.3", 1, sync)`,
    /index.ts:4: .* "soko.3", which is taken by a record \(.*sokoban/,
  ],
  [["mine"], `await deleteRecord("sliding.set")`, /"sliding.set", which is taken by a record \(.*sliding/],
  [["map7", "mine"], `const KEY = "map"\nawait saveRecord(KEY + n, 1, sync)`, /taken by the save of "map7"/],
])
  test(`record keys collide: ${ids.join(" and ")} ${code.split("\n").at(-1)}`, () =>
    assert.throws(() => chooseWith(ids, code), message))

test("ids that only look alike are taken", () => {
  const games = chooseWith(["snake", "snake16", "snake01", "soko16", "panel2"], `// saveRecord("panel")`)
  assert.equal(games.at(-1), "new4")
})
