// The page as a static site. Its URLs are all relative, so it works under any path.
import { join } from "node:path"
import type { Plugin } from "esbuild"
import type { Firmware } from "../compile/build.ts"
import { runtimeBytes } from "../compile/runtime.ts"
import { readBytes, sha256 } from "../disk/files.ts"
import { allGameNames } from "../saves/catalogue.ts"
import { DEBUG_FILE, ESPTOOL_FILE, MANIFEST_FILE, RUNTIME_FILE, type Manifest } from "./page/protocol.ts"
import { ROOT } from "../disk/paths.ts"

/** Bytes by relative path. */
export type PageFiles = Map<string, Uint8Array>

const FOLDER = join(ROOT, "tools", "web", "page")

/** Keeps esptool-js in a file of its own. */
const ESPTOOL_APART: Plugin = {
  name: "esptool-apart",
  setup: build =>
    build.onResolve({ filter: /^esptool-js$/ }, () => ({ path: `./${ESPTOOL_FILE}`, external: true })),
}

async function bundle(entry: string, plugins: Plugin[] = []): Promise<Uint8Array> {
  const { build } = await import("esbuild")
  const { outputFiles } = await build({
    absWorkingDir: FOLDER,
    entryPoints: [entry],
    plugins,
    bundle: true,
    write: false,
    format: "esm",
    target: "es2022",
    tsconfigRaw: {},
    logLevel: "silent",
  })
  return outputFiles[0].contents
}

async function makeFixedFiles(): Promise<PageFiles> {
  return new Map([
    ["index.html", readBytes(join(FOLDER, "index.html"))],
    ["icon.svg", readBytes(join(FOLDER, "icon.svg"))],
    ["page.js", await bundle("./entry/main.ts", [ESPTOOL_APART])],
    [ESPTOOL_FILE, await bundle("esptool-js")],
    ["page.css", await bundle("./styles/index.css")],
    [RUNTIME_FILE, await runtimeBytes()],
  ])
}

let fixedFiles: Promise<PageFiles> | undefined

/** With `liveReload` the page listens to a PageServer, which can say why there is no `firmware` yet. */
export async function pageFiles(
  firmware: Firmware | undefined,
  { liveReload = false, slowdown = 1 } = {},
): Promise<PageFiles> {
  const files = new Map(await (fixedFiles ??= makeFixedFiles()))
  const addJson = (path: string, value: unknown): unknown =>
    files.set(path, Buffer.from(JSON.stringify(value)))
  const base64 = (bytes: Uint8Array): string => Buffer.from(bytes).toString("base64")
  const packed = firmware && {
    wiring: firmware.board.wiring,
    image: base64(firmware.image),
    config: base64(firmware.config),
  }
  if (firmware) addJson(DEBUG_FILE, firmware.debug)
  const build = sha256(JSON.stringify([packed, slowdown]), ...files.values())
  const games = await allGameNames()
  addJson(MANIFEST_FILE, { build, liveReload, slowdown, games, firmware: packed } satisfies Manifest)
  return files
}
