// What `assets` does when a maker's game leaves no room for the stock tools' code.
import assert from "node:assert/strict"
import { cpSync, existsSync, readFileSync } from "node:fs"
import { join } from "node:path"
import { test } from "node:test"
import { writeWhole } from "../../tools/disk/files.ts"
import { cli, refuses } from "../support/cli.ts"
import { checkout, devsBuild, gamesIn } from "./checkout.ts"

/** A checkout with one more game, of about 10 bytes of code for each of `statements`. */
function withOwnGame(statements) {
  const cwd = checkout()
  const folder = join(cwd, "src", "games", "mine")
  cpSync(join(cwd, "src", "games", "template"), folder, { recursive: true })
  const entry = readFileSync(join(folder, "index.ts"), "utf8").replace(/\bid: ".*?"/, 'id: "mine"')
  const padding = Array.from({ length: statements }, (_, i) => `sum = sum * 3 + ${1000 + i}\n`).join("")
  writeWhole(join(folder, "index.ts"), `${entry}\nlet sum = 0\n${padding}`)
  return cwd
}

test("a shipped game gives way to the maker's, and assets names it and says how to choose", async () => {
  const cwd = withOwnGame(300)
  const games = "2048,blocks,breakout,sokoban,sliding,mine"
  const { code, stderr } = await cli(["assets", "--for", "board", "--games", games], { cwd })
  assert.equal(code, 0, stderr)
  assert.match(stderr, /leaves out .*the game "sliding"\. To choose .* --games /)
  const built = await devsBuild(cwd, "src/boards/devkit_st7735.ts")
  assert.deepEqual(gamesIn(built), ["2048", "blocks", "breakout", "mine", "sokoban"])
})

test("assets fails, and writes nothing, if no choice fits", async () => {
  const cwd = withOwnGame(5500)
  await refuses(["assets", "--for", "board", "--games", "mine"], /code is still [\d,]+ bytes too big/, { cwd })
  assert.ok(!existsSync(join(cwd, "src", "generated")))
})
