import assert from "node:assert/strict"
import { once } from "node:events"
import { writeFileSync } from "node:fs"
import { createServer } from "node:http"
import { join } from "node:path"
import { test } from "node:test"
import { listFiles } from "../../tools/disk/files.ts"
import { fetchRuntime } from "../../tools/flash/release.ts"
import { bakeConfig } from "../../tools/flash/core/runtime-image.ts"
import { scratch } from "../support/cli.ts"
import { fails, fakeTerminal, FileBoard, fileWith } from "./bench.ts"
import { application, PARTITIONS, runtimeFile } from "./runtime-file.ts"

/** Points downloads at a server of the test's own. Returns the paths that it is asked for. */
async function mirror(t, respond) {
  const requests = []
  const server = createServer((request, response) => {
    requests.push(request.url)
    respond(response, request.url)
  }).listen(0, "127.0.0.1")
  await once(server, "listening")
  t.after(() => server.close().closeAllConnections())
  process.env.POCKET_ARCADE_MIRROR = `http://127.0.0.1:${server.address().port}/`
  return { requests, server }
}

function emptyCache(t) {
  const before = process.env.POCKET_ARCADE_CACHE
  t.after(() => (process.env.POCKET_ARCADE_CACHE = before ?? ""))
  return (process.env.POCKET_ARCADE_CACHE = scratch())
}

function flipped(at) {
  const file = runtimeFile()
  file[at - 0x1000] ^= 1
  return file
}

test("the pinned release is fetched once, through a redirect, and again only if the copy rots", async t => {
  const cache = emptyCache(t)
  const { requests } = await mirror(t, (response, url) =>
    url === "/asset" ? response.end(runtimeFile()) : response.writeHead(302, { location: "/asset" }).end(),
  )
  const board = new FileBoard()
  await board.flash({ runtime: undefined })
  assert.ok(board.bytes.subarray(0x10000, 0x18000).equals(runtimeFile().subarray(0xf000)))
  assert.deepEqual(await fetchRuntime("esp32", fakeTerminal()), runtimeFile())
  assert.deepEqual(requests, ["/v2.16.1/devicescript-esp32-esp32_bare-0x1000.bin", "/asset"])

  const copy = listFiles(join(cache, "runtimes")).find(name => name.includes("content"))
  writeFileSync(join(cache, "runtimes", copy), flipped(0x12000))
  assert.deepEqual(await fetchRuntime("esp32", fakeTerminal()), runtimeFile())
  assert.equal(requests.length, 4)
})

test("a failed download says why and what to do, caches nothing and leaves the board alone", async t => {
  const cache = emptyCache(t)
  const board = new FileBoard({ chip: "ESP32-C3" })
  const attempt = cause =>
    fails(
      board.flash({ board: "c3_st7735", runtime: undefined }),
      new RegExp(`${cause}[^]*--runtime FILE:\n.*/v2.16.1/devicescript-esp32c3-esp32c3_bare-0x0.bin$`),
    )
  const start = runtimeFile("esp32c3").subarray(0, 70_000)
  let server
  for (const [respond, cause] of [
    [response => response.writeHead(404).end(), "answered 404"],
    [response => response.end("<html>Log in to this Wi-Fi network</html>"), "not an ESP32 firmware image"],
    [response => response.end(start), "cut short"],
    [
      response => response.writeHead(200, { "content-length": 1e5 }).write(start, () => response.destroy()),
      "broke off",
    ],
    [response => response.end(runtimeFile("esp32s3")), "built for an ESP32-S3"],
  ]) {
    server = (await mirror(t, respond)).server
    await attempt(cause)
  }
  server.removeAllListeners("request").on("request", request => request.socket.destroy())
  await attempt("could not be downloaded: (other side closed|.*ECONNRESET)")
  assert.deepEqual(listFiles(join(cache, "runtimes")), [])
  assert.equal(board.log, "")
})

test("--runtime must be a whole, undamaged DeviceScript runtime for the chip", async () => {
  const board = new FileBoard()
  for (const [bytes, cause] of [
    ["", "not an ESP32 firmware image"],
    [runtimeFile("esp32c3"), "built for an ESP32-C3, and this board has an ESP32"],
    [Buffer.concat([application("esp32"), Buffer.alloc(1e5)]), "no partition table"],
    [runtimeFile("esp32", { partitions: PARTITIONS.slice(1, 4) }), "not those of the DeviceScript runtime"],
    [runtimeFile("esp32", { version: "v2.15.22" }), "version v2.15.22, and the firmware needs 2.16"],
    ...[100, 0xf010, 0xf020, 0x14000].map(length => [runtimeFile().subarray(0, length), "cut short"]),
    ...[0x1100, 0x8010, 0x10004, 0x12000].map(at => [flipped(at), "damaged"]),
  ])
    await fails(board.flash({ runtime: fileWith(bytes) }), new RegExp(`some file.bin: cannot be.*${cause}`))
  await fails(board.flash({ runtime: join(scratch(), "gone.bin") }), /gone\.bin: cannot read it/)
  assert.equal(board.log, "")
})

test("a runtime file that runs on over the store is cut short of it", () => {
  const long = Buffer.concat([runtimeFile(), Buffer.alloc(2e6, 7)])
  assert.equal(bakeConfig(long, "esp32", new Uint8Array(8)).length, runtimeFile().length)
})
