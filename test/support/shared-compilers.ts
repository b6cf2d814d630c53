// The runner keeps warm compilers, and its test processes ask it to compile. Much of the tests' time is compiling.
import { once } from "node:events"
import { mkdtempSync, rmSync } from "node:fs"
import { createServer, request } from "node:http"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { json } from "node:stream/consumers"
import { ranWarm, useCompilers, withWarmCompilers } from "../../tools/compile/warm-compilers.ts"

export async function lendingCompilers(work) {
  const folder = mkdtempSync(join(tmpdir(), "compilers-"))
  const socket = join(process.platform === "win32" ? "\\\\?\\pipe" : "", folder, "socket")
  const server = createServer(async (asked, answer) => answer.end(`${await ranWarm(...(await json(asked)))}`))
  await once(server.listen(socket), "listening")
  process.env.TEST_COMPILERS = socket
  try {
    return await withWarmCompilers(work)
  } finally {
    server.close()
    rmSync(folder, { recursive: true })
  }
}

const socketPath = process.env.TEST_COMPILERS
if (socketPath)
  useCompilers(async (...job) => {
    const asking = request({ socketPath, method: "POST", agent: false }).end(JSON.stringify(job))
    const [answer] = await once(asking, "response")
    return json(answer)
  })
