// `pocket-arcade play` as a process, on a copy of the project.
import assert from "node:assert/strict"
import { spawn, spawnSync } from "node:child_process"
import { once } from "node:events"
import { cpSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs"
import { get, type IncomingMessage } from "node:http"
import { connect, createServer } from "node:net"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { after, test } from "node:test"
import { loadBoard, DEFAULT_BOARD } from "../../tools/project/boards/boards.ts"
import { SOURCE_FOLDERS } from "../../tools/project/project.ts"
import { listFiles, writeWhole } from "../../tools/disk/files.ts"
import { ROOT } from "../../tools/disk/paths.ts"
import { DEFAULT_PORT } from "../../tools/project/defaults.ts"
import { PageServer } from "../../tools/web/server.ts"
import { newPage, waitForPicture } from "./browser.ts"

const copy = mkdtempSync(join(tmpdir(), "pocket-arcade-play-"))
for (const name of [...SOURCE_FOLDERS, "tools", "package.json", "LICENSE"])
  cpSync(join(ROOT, name), join(copy, name), { recursive: true })
// Without its first line, a generated entry counts as the user's own.
const { entry, entrySource } = loadBoard(DEFAULT_BOARD)
const goodSource = entrySource.slice(entrySource.indexOf("\n"))
writeWhole(join(copy, entry), 'const wrong: "<img src=x>" = 1\n')
const filesBefore = listFiles(copy)
symlinkSync(join(ROOT, "node_modules"), join(copy, "node_modules"), "junction")

const PLAY = [join(copy, "tools", "bin.js"), "play"]
const server = spawn(process.execPath, [...PLAY, "--port", "0", "--slowdown", "1.5"], { cwd: copy })
const exited = once(server, "exit")
after(async () => {
  server.kill()
  await exited
  rmSync(copy, { recursive: true })
})

let output = ""
const url = await new Promise<string>((resolve, reject) => {
  for (const stream of [server.stdout, server.stderr])
    stream.on("data", text => {
      const found = /http:\/\/127\.0\.0\.1:\d+\//.exec((output += text))
      if (found) resolve(found[0])
    })
  void exited.then(() => reject(new Error(output)))
})
const { port } = new URL(url)

async function status(path: string, host = `127.0.0.1:${port}`): Promise<number | undefined> {
  const [response] = await once(get({ host: "127.0.0.1", port, path, headers: { host } }), "response")
  return (response as IncomingMessage).resume().statusCode
}

test("a compile error shows as text and clears, and a change of source reloads", async t => {
  const page = await newPage(t, url)
  const report = page.locator("#build-error")
  await page.goto(url)
  assert.match(await report.filter({ visible: true }).innerText(), /does not compile[^]*<img src=x>/)
  assert.match(output, /does not compile[^]*<img src=x>/)

  // This saves by rename, as many editors do.
  writeWhole(join(copy, entry), goodSource)
  await waitForPicture(page)
  assert.ok(await report.isHidden())
  assert.match(await page.locator("#board").innerText(), /slowed 1.5 times/)

  writeWhole(join(copy, "src", "shell", "mistake.art"), "this is no art\n")
  await report.getByText("mistake.art").waitFor()
  rmSync(join(copy, "src", "shell", "mistake.art"))
  await report.waitFor({ state: "hidden" })

  // Four presses start 2048. A game this young is stored only if the reload pauses it.
  const stored = () => page.evaluate(() => localStorage.getItem("pocket-arcade:saves:devkit_st7735"))
  for (const key of ["Enter", "Enter", "Enter", "KeyZ", "ArrowLeft", "ArrowUp"])
    await page.keyboard.press(key, { delay: 150 })
  assert.doesNotMatch((await stored()) ?? "", /"2048"/)
  const mistakes = join(copy, "src", "games", "2048", "mistakes.ts")
  writeFileSync(mistakes, "let vx = Math.min(1.25, 2, 3)\nif (vx) vx = 0\n")
  writeFileSync(join(copy, entry), 'import "../games/2048/mistakes"\nthrow new Error("on purpose")\n')
  const fault = await page.locator("#fault").filter({ visible: true }).innerText()
  assert.match(fault, /on purpose/)
  assert.ok(fault.includes(`${entry}:2`), fault)
  assert.match((await stored())!, /"2048"/)
  assert.match(
    await page.locator("#notice").innerText(),
    /mistakes.ts:1: warning: Math.min.*\n.*:2: warning: a condition got 1.25/,
  )
  rmSync(mistakes)
})

test("it writes nothing into the project", () => {
  const written = [...SOURCE_FOLDERS, "tools"].flatMap(name =>
    listFiles(join(copy, name)).map(file => `${name}/${file}`),
  )
  assert.deepEqual([...written, "package.json", "LICENSE"].sort(), filesBefore)
})

test("it serves only the page, and only under this computer's own name", async () => {
  assert.equal(await status("/"), 200)
  assert.equal(await status("/page.js?x", `localhost:${port}`), 200)
  assert.equal(await status("/", `arcade.example:${port}`), 403)
  assert.equal(await status("/", "localhost.example"), 403)
  assert.equal(await status("/../package.json"), 404)
})

// Only Linux routes all of 127/8, which gives a second address for a wildcard listener to answer on.
test(
  "it listens on 127.0.0.1 alone",
  { skip: process.platform !== "linux" && "it needs Linux" },
  async () => {
    const socket = connect(+port, "127.0.0.2")
    await assert.rejects(
      once(socket, "connect").finally(() => socket.destroy()),
      { code: "ECONNREFUSED" },
    )
  },
)

test("a port in use and an unknown board are plain errors", () => {
  const cases: [string[], RegExp][] = [
    [["--port", port], /^Port \d+ is in use\..*\n$/],
    [["--board", "nope"], /^There is no board "nope"\..*\n$/],
  ]
  for (const [args, message] of cases) {
    const { status, stderr } = spawnSync(process.execPath, [...PLAY, ...args], {
      encoding: "utf8",
      timeout: 30_000,
    })
    assert.match(stderr, message)
    assert.equal(status, 1)
  }
})

test("with no port given it passes over one that is in use", async t => {
  const [blocker, second] = [createServer(), new PageServer()]
  t.after(() => void [blocker.close(), second.close()])
  // If the port is already taken, that serves as well.
  await once(blocker.listen(DEFAULT_PORT, "127.0.0.1"), "listening").catch(() => {})
  assert.ok(+new URL(await second.listen()).port > DEFAULT_PORT)
})
