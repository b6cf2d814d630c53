import assert from "node:assert/strict"
import { readFileSync } from "node:fs"
import { join } from "node:path"
import { test } from "node:test"
import { createProgram } from "../../tools/cli/program.ts"
import { buildFirmware } from "../../tools/compile/build.ts"
import { partsOf } from "../../tools/compile/parts-module.ts"
import { boardIds, loadBoard } from "../../tools/project/boards/boards.ts"
import { cli, scratch } from "../support/cli.ts"

/** Node's log of the modules that a command imports. */
async function loadedBy(args, cwd = scratch()) {
  const { stderr } = await cli(args, { cwd, env: { NODE_DEBUG: "esm" } })
  assert.match(stderr, /tools\/cli\/program\.ts/)
  return stderr
}

test("help and a refused flag load no command's code", async () => {
  for (const args of [["--help"], ["run", "--seed", "x"]])
    assert.equal(/tools\/(compile|flash|web|project\/boards)\/\S*/.exec(await loadedBy(args))?.[0], undefined)
})

test("a build with nothing changed neither draws nor optimises", async () => {
  await buildFirmware()
  const loaded = await loadedBy(["build"])
  assert.match(loaded, /compile\/build\.ts/)
  assert.equal(/compile\/pack\.ts|optimise\/optimise\.ts/.exec(loaded)?.[0], undefined)
})

test("every command that builds takes --no-optimise", async () => {
  const { commands } = await createProgram()
  for (const name of ["play", "flash", "build", "run", "test", "site", "bench", "soak"]) {
    const command = commands.find(command => command.name() === name)
    command.parseOptions(["--no-optimise"])
    assert.equal(command.opts().unoptimised, true, name)
  }
})

test("--no-optimise builds all the games as longer code, and says what made room", async () => {
  const cwd = scratch()
  const { code, stdout, stderr } = await cli(["build", "--no-optimise"], { cwd })
  assert.equal(code, 0, stderr)
  assert.match(stdout, /games: 2048, blocks, breakout, sokoban, sliding/)
  assert.match(stderr, /To fit the unoptimised code, this build leaves out the self-test/)
  const { image } = await buildFirmware()
  assert.ok(readFileSync(join(cwd, "build", "firmware.devs")).length > image.length + 10_000)
})

test("a board's parts come from its file, unless the user wrote its entry", () => {
  const found = new Set()
  for (const board of boardIds().map(id => loadBoard(id))) {
    const parts = partsOf({ ...board, entrySource: "" })
    assert.deepEqual(partsOf({ ...board, file: { pins: {} }, hasOwnEntry: true }), parts, board.id)
    found.add(parts.hasBattery)
  }
  assert.equal(found.size, 2)
})
