// The package as a stranger gets it: installed outside the checkout, and run from a folder of their own.
import assert from "node:assert/strict"
import { execFile, spawn } from "node:child_process"
import { once } from "node:events"
import { cpSync, existsSync, readFileSync, statSync } from "node:fs"
import { dirname, join } from "node:path"
import { test } from "node:test"
import { pathToFileURL } from "node:url"
import { promisify } from "node:util"
import sharp from "sharp"
import { listFiles, writeWhole } from "../../tools/disk/files.ts"
import { ROOT } from "../../tools/disk/paths.ts"
import { Screen } from "../../tools/harness/screen.ts"
import { readStore } from "../../tools/virtual/store.ts"
import { scratch, succeeds } from "../support/cli.ts"
import { openEditor } from "../support/typescript.ts"
import { FileBoard, fileWith } from "./bench.ts"
import { runtimeFile } from "./runtime-file.ts"

const run = async (cwd, command, ...args) =>
  (await promisify(execFile)(command, args, { cwd, maxBuffer: 1e8 })).stdout

async function packed() {
  const folder = scratch()
  await run(ROOT, "npm", "pack", "--pack-destination", folder)
  return join(folder, listFiles(folder)[0])
}

/** A repository of the files as they stand, committed or not. */
async function repository() {
  const folder = scratch()
  for (const name of (await run(ROOT, "git", "ls-files", "-zco", "--exclude-standard")).split("\0"))
    if (name && existsSync(join(ROOT, name))) cpSync(join(ROOT, name), join(folder, name))
  const author = ["-c", "user.name=test", "-c", "user.email=test@localhost", "-c", "commit.gpgsign=false"]
  for (const args of [["init"], ["add", "."], [...author, "commit", "-m", "test"]])
    await run(folder, "git", ...args)
  return `git+${pathToFileURL(folder)}`
}

/** The default board under a name of its own, with A on another pin. */
function folderWithOwnBoard() {
  const cwd = scratch()
  writeWhole(
    join(cwd, "boards", "mine.board.json"),
    readFileSync(join(ROOT, "boards", "devkit_st7735.board.json"), "utf8")
      .replace("ESP32 DevKitC", "My own")
      .replace(`"BTN_A": 32`, `"BTN_A": 15`),
  )
  return cwd
}

async function servedManifest(bin, args, options) {
  const server = spawn(process.execPath, [bin, "play", "--port", "0", ...args], options)
  const exited = once(server, "exit")
  try {
    let output = ""
    for await (const text of server.stdout) {
      const url = /http:\S+/.exec((output += text))?.[0]
      if (url) return await (await fetch(`${url}firmware.json`)).json()
    }
    assert.fail(`play ended: ${output}`)
  } finally {
    server.kill()
    await exited
  }
}

const snapshot = folder => listFiles(folder).map(name => `${name} ${statSync(join(folder, name)).mtimeMs}`)

async function usesOwnBoard(prefix, root) {
  const cwd = folderWithOwnBoard()
  const env = { POCKET_ARCADE_CACHE: scratch() }
  const options = { cwd, root, env }
  const mine = ["--board", "mine"]

  assert.match(
    await run(cwd, join(prefix, "node_modules", ".bin", "pocket-arcade"), "boards"),
    /mine .*My own/,
  )
  await succeeds(["build", ...mine], options)
  const image = new Uint8Array(readFileSync(join(cwd, "build", "firmware.devs")))

  const log = await succeeds(["run", ...mine, "--keys", "a", "--png", "a b.png", "--log"], options)
  assert.match(log, /Pocket Arcade .* on My own/)
  const { data: rgba, info } = await sharp(join(cwd, "a b.png"))
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true })
  assert.ok(new Screen({ ...info, rgba }).has("Sokoban"))

  const { firmware } = await servedManifest(join(root, "tools", "bin.js"), mine, {
    cwd,
    env: { ...process.env, ...env },
  })
  assert.equal(firmware.wiring.pins.BTN_A, 15)
  assert.equal(firmware.image, Buffer.from(image).toString("base64"))

  const board = new FileBoard()
  await succeeds(
    ["flash", ...mine, "--port", board.port, "--runtime", fileWith(runtimeFile("esp32"))],
    options,
  )
  assert.deepEqual(readStore(board.store).program, image)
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

for (const [origin, make, what, use] of [
  ["npm pack", packed, "takes a new game to a board, and keeps its content there", makesGame],
  ["a git URL", repository, "builds, plays, runs and flashes a user's board", usesOwnBoard],
])
  test(`installed from ${origin}, it ${what}, and is left untouched`, async () => {
    const prefix = scratch()
    await run(
      prefix,
      "npm",
      "install",
      "--prefix",
      prefix,
      "--prefer-offline",
      "--no-audit",
      "--no-fund",
      await make(),
    )
    const root = join(prefix, "node_modules", "pocket-arcade")
    const before = snapshot(dirname(root))
    await use(prefix, root)
    assert.deepEqual(snapshot(dirname(root)), before)
  })
