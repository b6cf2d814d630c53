// Two friends' games on one board, as docs/writing-a-game.md shows it, with real tarballs.
import assert from "node:assert/strict"
import { execSync } from "node:child_process"
import { appendFileSync, cpSync, existsSync } from "node:fs"
import { basename, join } from "node:path"
import { test } from "node:test"
import { Command } from "commander"
import sharp from "sharp"
import { namedFiles } from "../../tools/cli/project-options.ts"
import { buildFirmware } from "../../tools/compile/build.ts"
import { listFiles, readText, writeWhole } from "../../tools/disk/files.ts"
import { ROOT } from "../../tools/disk/paths.ts"
import { chooseGames } from "../../tools/project/games.ts"
import { readProjectFile } from "../../tools/project/project-file.ts"
import { findProject } from "../../tools/project/project.ts"
import { watchSources } from "../../tools/web/watch.ts"
import { refuses, scratch, succeeds } from "../support/cli.ts"
import { Player } from "../support/player.ts"

const [ann, bob] = [scratch(), scratch()]
const RAN = join(scratch(), "ran")
const SNAKE = join(ann, "src", "games", "snake")
const INSTALLED = join(bob, "node_modules", "pocket-arcade-snake")

const npm = (args, cwd) => execSync(`npm ${args} --offline --no-audit --no-fund`, { cwd, stdio: "pipe" })
const list = (cwd, games) => writeWhole(join(cwd, "pocket-arcade.json"), JSON.stringify({ games }))
const edit = (path, from, to) => writeWhole(path, readText(path).replace(from, to))

async function within(cwd, work) {
  process.chdir(cwd)
  try {
    return await work()
  } finally {
    process.chdir(ROOT)
  }
}

await succeeds(["new", "snake"], { cwd: ann })
await succeeds(["new", "rocks"], { cwd: bob })
const create = { width: 4, height: 4, channels: 3, background: "white" }
await sharp({ create }).toFile(join(SNAKE, "dot.png"))
appendFileSync(join(SNAKE, "game.art"), `picture DOT\n  image 0 0 "dot.png"\n`)
writeWhole(join(SNAKE, "fr.po"), `msgctxt "TITLE"\nmsgid "Snake"\nmsgstr "Serpent"\n`)
writeWhole(join(SNAKE, "game.art.ts"), "left by assets")
// What Node would run if the package, or a part like those of tools/games, were loaded.
const telltale = `import("node:fs").then(fs => fs.writeFileSync(${JSON.stringify(RAN)}, ""))`
for (const name of ["index.js", "data.js"]) writeWhole(join(SNAKE, name), telltale)
npm("pack ./src/games/snake", ann)
npm(`install --ignore-scripts "${join(ann, "pocket-arcade-snake-1.0.0.tgz")}"`, bob)
list(bob, ["rocks", "pocket-arcade-snake"])

test("a packed game holds its sources, art and translations, and nothing generated", () => {
  assert.deepEqual(
    listFiles(INSTALLED),
    listFiles(SNAKE).filter(name => name !== "game.art.ts"),
  )
})

test("both games play, save and are translated in one image, and Node runs nothing of the package", async () => {
  const firmware = await within(bob, () => buildFirmware({ ...readProjectFile().value, language: "fr" }))
  assert.deepEqual(firmware.games, ["rocks", "snake"])
  const player = new Player(firmware).play("a").sees("Rocks", "Serpent")
  player.play("a a a pause").choose("Quit").play("b right a a a pause")
  assert.ok(player.records.has("rocks") && player.records.has("snake"))
  assert.ok(!existsSync(RAN))
})

test("test runs a shared game's tests", async () => {
  assert.match(await succeeds(["test", "snake"], { cwd: bob }), /^ok +src\/games\/snake\/rules.test.ts/)
})

test("a game goes by its package, its name, its folder or its maker's", async () => {
  cpSync(INSTALLED, join(bob, "node_modules", "@ann", "adder"), { recursive: true })
  for (const [entry, name, folder] of [
    ["pocket-arcade-snake", "snake", INSTALLED],
    ["snake", "snake", INSTALLED],
    ["@ann/adder", "adder", join(bob, "node_modules", "@ann", "adder")],
    [SNAKE, "snake", SNAKE],
    [`..\\${basename(ann)}\\`, "snake", SNAKE],
    ["./src/games/rocks", "rocks", join(bob, "src", "games", "rocks")],
  ])
    await within(bob, () => {
      const project = findProject([entry])
      assert.deepEqual(chooseGames(project, [entry]), [name])
      assert.ok(project.get(`src/games/${name}/game.art`).endsWith(join(folder, "game.art")), entry)
    })
})

test(
  "play notices an edit in a game that a flag or the project file names",
  { timeout: 60_000 },
  async () => {
    for (const [games, folder] of [
      [[SNAKE], SNAKE],
      [undefined, INSTALLED],
    ])
      await within(bob, async () => {
        const play = new Command()
        const nextChange = watchSources(() =>
          namedFiles(play.setOptionValueWithSource("games", games, "cli")),
        )
        appendFileSync(join(folder, "game.art"), "\n")
        await nextChange()
      })
  },
)

test("a wrong entry is explained, at its place", async () => {
  const cwd = scratch()
  for (const copy of ["a/snake", "b/Snake", "adder", "blocks", "two/src/games/x", "two/src/games/y"])
    cpSync(SNAKE, join(cwd, copy), { recursive: true })
  writeWhole(join(cwd, "node_modules", "left-pad", "index.js"), telltale)
  for (const [games, message] of [
    [["pocket-arcade-snake"], /json:1:11: the package "pocket-arcade-snake" is not installed/],
    [["viper"], /json:1:11: there is no game "viper".* If it is an npm package, install it/],
    [["../nowhere"], /json:1:11: there is no folder "..\/nowhere"/],
    [["snake-1.0.0.tgz"], /is a packed game. Install it/],
    [["left-pad"], /"left-pad" is no game: there is no index.ts in .*left-pad/],
    [["./two"], /holds several games. Name one, as in ".\/two\/src\/games\/x"/],
    [["./blocks"], /".\/blocks" is a game called "blocks", and so is .*src.games.blocks/],
    [["a/snake", "b/Snake"], /json:1:21: "b\/Snake" is a game called "Snake", and so is .*a.snake/],
    [["a/snake", "./a/snake"], /json:1:21: "snake" is named twice/],
    [["a/snake", "./adder"], /adder.index.ts:\d+: the save of "snake" .* taken by .*a.snake.index.ts/],
  ]) {
    list(cwd, games)
    await refuses(["build"], message, { cwd })
  }
  await refuses(["build", "--games", `${SNAKE},./blocks`], /--games: ".\/blocks" is a game called/, { cwd })
  edit(join(cwd, "adder", "index.ts"), "export const game", "const game")
  await refuses(["build", "--games", "./adder"], /adder.index.ts: it must export its game/, { cwd })
  assert.ok(!existsSync(RAN))
})
