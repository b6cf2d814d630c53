// Gets the runtime: from the user's file, from the cache, or from the pinned release.
import { readFile } from "node:fs/promises"
import { join } from "node:path"
import { UserError } from "../terminal/errors.ts"
import { readCache, writeCache } from "../disk/cache.ts"
import { readBytes } from "../disk/files.ts"
import { cacheFolder } from "../disk/paths.ts"
import type { Chip } from "../virtual/board.ts"
import { CHIPS } from "../virtual/chips.ts"
import { imageChip } from "./core/esp-image.ts"
import { hex, RUNTIME_AT } from "./core/layout.ts"
import { runtimeFault } from "./core/runtime-image.ts"
import type { Terminal } from "./terminal.ts"

export const RUNTIME_TAG = "v2.16.1"
const RELEASES = "https://github.com/microsoft/devicescript-esp32/releases/download"
/** Apart from the builds, so that they never push out what needs a network. */
const SHELF = join("runtimes", "checked")
const MAX_BYTES = 20e6
const DOWNLOAD_LIMIT_S = 180

export const assetName = (chip: Chip): string =>
  `devicescript-${chip}-${chip}_bare-${hex(RUNTIME_AT[chip])}.bin`

export function runtimeUrl(chip: Chip): string {
  const base = process.env.POCKET_ARCADE_MIRROR?.replace(/\/+$/, "") || RELEASES
  return `${base}/${RUNTIME_TAG}/${assetName(chip)}`
}

export function readRuntimeFile(path: string, chip: Chip): Buffer {
  const file = readBytes(path, MAX_BYTES)
  const fault = runtimeFault(file, chip)
  if (fault)
    throw new UserError(`${path}: cannot be the runtime: ${fault}.\nThe right file is ${runtimeUrl(chip)}`)
  return file
}

/** Runtimes by the chip that each says it is for. */
export function readRuntimeFiles(paths: string[]): Map<Chip, Buffer> {
  const runtimes = new Map<Chip, Buffer>()
  for (const path of paths) {
    const name = imageChip(readBytes(path, MAX_BYTES))
    const chip = (Object.keys(CHIPS) as Chip[]).find(chip => CHIPS[chip].name === name)
    if (!chip)
      throw new UserError(`${path}: cannot be a runtime: it is no image for an ESP32, ESP32-C3 or ESP32-S3.`)
    if (runtimes.has(chip))
      throw new UserError(`${path}: this is the second runtime for an ${name}. Give one.`)
    runtimes.set(chip, readRuntimeFile(path, chip))
  }
  return runtimes
}

async function download(url: string, report: (percent: number) => void): Promise<Buffer> {
  const response = await fetch(url, { signal: AbortSignal.timeout(DOWNLOAD_LIMIT_S * 1000) })
  if (!response.ok || !response.body) {
    await response.body?.cancel()
    throw new Error(`the server answered ${response.status} ${response.statusText}`.trim())
  }
  const total = Number(response.headers.get("content-length"))
  const chunks: Uint8Array[] = []
  let received = 0
  for await (const chunk of response.body as unknown as AsyncIterable<Uint8Array>) {
    chunks.push(chunk)
    received += chunk.length
    if (received > MAX_BYTES) throw new Error("the file is far too large for a runtime")
    if (total) report((100 * received) / total)
  }
  return Buffer.concat(chunks)
}

function causeOf(error: Error): string {
  if (error.name === "TimeoutError") return `it did not finish in ${DOWNLOAD_LIMIT_S} s`
  if (error.message === "terminated") return "the connection broke off"
  const cause = error.cause as NodeJS.ErrnoException | undefined
  return cause?.message || cause?.code || error.message
}

export async function fetchRuntime(chip: Chip, terminal: Pick<Terminal, "progress">): Promise<Buffer> {
  const key = `${RUNTIME_TAG}/${assetName(chip)}`
  // Releases up to 1.1.0 kept a plain file, which must still serve with no network.
  const cached =
    (await readCache(SHELF, key)) ??
    (await readFile(join(cacheFolder(), "runtimes", key)).catch(() => undefined))
  if (cached && !runtimeFault(cached, chip)) return cached

  const url = runtimeUrl(chip)
  const fail = (cause: string): never => {
    throw new UserError(
      `The runtime could not be downloaded: ${cause}. The board was not touched.\n` +
        `Try again, or get this file some other way and pass it with --runtime FILE:\n  ${url}`,
      { cause },
    )
  }
  const report = (percent: number): void => terminal.progress(`Downloading runtime ${RUNTIME_TAG}`, percent)
  report(0)
  const file = await download(url, report).catch(error => fail(causeOf(error)))
  const fault = runtimeFault(file, chip)
  if (fault) fail(`a file came, but ${fault}`)
  report(100)
  await writeCache(SHELF, key, file)
  return file
}
