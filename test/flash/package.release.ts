import assert from "node:assert/strict"
import { spawn } from "node:child_process"
import { once } from "node:events"
import { cpSync, existsSync, readFileSync } from "node:fs"
import { join } from "node:path"
import { test } from "node:test"
import { pathToFileURL } from "node:url"
import sharp from "sharp"
import { writeWhole } from "../../tools/disk/files.ts"
import { ROOT } from "../../tools/disk/paths.ts"
import { readStore } from "../../tools/virtual/store.ts"
import { scratch, succeeds } from "../support/cli.ts"
import { Screen } from "../support/screen.ts"
import { FileBoard, fileWith } from "./bench.ts"
import { run, withInstalled } from "./installed.ts"
import { runtimeFile } from "./runtime-file.ts"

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

test("installed from a git URL, it builds, plays, runs and flashes a user's board, and is left untouched", async () =>
  withInstalled(await repository(), usesOwnBoard))
