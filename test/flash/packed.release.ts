import assert from "node:assert/strict"
import { readFileSync } from "node:fs"
import { join } from "node:path"
import { test } from "node:test"
import { listFiles, writeWhole } from "../../tools/disk/files.ts"
import { ROOT } from "../../tools/disk/paths.ts"
import { readStore } from "../../tools/virtual/store.ts"
import { scratch, succeeds } from "../support/cli.ts"
import { openEditor } from "../support/typescript.ts"
import { FileBoard, fileWith } from "./bench.ts"
import { run, withInstalled } from "./installed.ts"
import { runtimeFile } from "./runtime-file.ts"

async function packed() {
  const folder = scratch()
  await run(ROOT, "npm", "pack", "--pack-destination", folder)
  return join(folder, listFiles(folder)[0])
}

async function makesGame(cwd, root) {
  const options = { cwd, root, env: { POCKET_ARCADE_CACHE: scratch() } }
  await run(cwd, join(cwd, "node_modules", ".bin", "pocket-arcade"), "new", "snake")
  assert.deepEqual(openEditor(cwd).problems(), [])
  assert.match(await succeeds(["test"], options), /^ok +src\/games\/snake\/.*\n3 passed, 0 failed\n$/)
  const timing = await succeeds(["bench", "--games", "snake", "--keys", "left:500 up:500"], options)
  assert.match(timing, /^snake +\d+ +[\d.]+ \/ [\d.]+ \/ [\d.]+/im)
  assert.match(timing, /% +\w+ +src\/games\/snake\//)

  writeWhole(join(cwd, "my pack.xsb"), "Title: Corridor\n\n#####\n#@$.#\n#####\n")
  const board = new FileBoard()
  const flash = ["flash", "--port", board.port, "--runtime", fileWith(runtimeFile("esp32"))]
  const content = ["--board", "devkit_st7735", "--games", "snake,sokoban", "--levels", "my pack.xsb"]
  assert.match(await succeeds([...flash, ...content, "--save"], options), /my pack|Corridor/)
  const first = readStore(board.store).program

  const art = join(cwd, "src", "games", "snake", "game.art")
  writeWhole(art, readFileSync(art, "utf8").replace(`"Snake"`, `"Adder"`))
  assert.match(await succeeds(flash, options), /my pack|Corridor/)
  const second = readStore(board.store).program
  assert.ok(Buffer.from(first).includes("Snake") && Buffer.from(second).includes("Adder"))
  assert.equal(second.length, first.length)
}

test("installed from npm pack, it takes a new game to a board, and keeps its content there, and is left untouched", async () =>
  withInstalled(await packed(), makesGame))
