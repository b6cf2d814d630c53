// The page as a static site. Its URLs are all relative, so it works under any path.
import { existsSync } from "node:fs"
import { createRequire } from "node:module"
import { join, resolve } from "node:path"
import type { Format } from "esbuild"
import { WIDE_FONT_FILE } from "../compile/art/wide-font.ts"
import type { Firmware } from "../compile/build.ts"
import { runtimeBytes } from "../compile/runtime.ts"
import { readBytes, sha256 } from "../disk/files.ts"
import { findProject } from "../project/project.ts"
import { allGameNames } from "../saves/catalogue.ts"
import { INTAKES_PLUGIN } from "./intakes-plugin.ts"
import { pageLanguages, pageWords } from "./languages.ts"
import { licences } from "./licences.ts"
import { toBase64 } from "./page/base64.ts"
import {
  DEBUG_FILE,
  ESPTOOL_FILE,
  FONT_FILE,
  HEIC_FILE,
  INDEX_FILE,
  LICENCES_FILE,
  MANIFEST_FILE,
  PACKER_FILE,
  RUNTIME_FILE,
  WIDE_FILE,
  wordsFile,
} from "./page/protocol.ts"
import { jsonBytes, type Manifest, type PageFiles } from "./page/protocol.ts"
import { ROOT } from "../disk/paths.ts"

const FOLDER = join(ROOT, "tools", "web", "page")

async function makeFixedFiles(): Promise<PageFiles> {
  const { build } = await import("esbuild")
  /** The files that went into the page, for their licences. */
  const inputs: string[] = []

  /** A worker is an "iife", since it cannot be a module in the one file. */
  async function bundle(entry: string, format: Format = "esm"): Promise<Uint8Array> {
    const { outputFiles, metafile } = await build({
      absWorkingDir: FOLDER,
      entryPoints: [entry],
      plugins: [INTAKES_PLUGIN],
      bundle: true,
      write: false,
      metafile: true,
      format,
      charset: "utf8",
      target: "es2022",
      tsconfigRaw: {},
      logLevel: "silent",
    })
    inputs.push(...Object.keys(metafile.inputs).map(path => resolve(FOLDER, path)))
    return outputFiles[0].contents
  }

  /** A package's file, as it is. */
  function packaged(name: string): Uint8Array {
    const path = createRequire(import.meta.url).resolve(name)
    inputs.push(path)
    return readBytes(path)
  }

  const files: PageFiles = new Map([
    [INDEX_FILE, readBytes(join(FOLDER, INDEX_FILE))],
    ["icon.svg", readBytes(join(FOLDER, "icon.svg"))],
    ["page.js", await bundle("./entry/main.ts")],
    [ESPTOOL_FILE, await bundle("esptool-js")],
    [PACKER_FILE, await bundle("./entry/packer.ts", "iife")],
    [HEIC_FILE, packaged("libheif-js/libheif-wasm/libheif-bundle.js")],
    [FONT_FILE, readBytes(join(ROOT, "src", "engine", "font.txt"))],
    [WIDE_FILE, packaged(WIDE_FONT_FILE)],
    ["page.css", await bundle("./styles/index.css")],
    [RUNTIME_FILE, await runtimeBytes()],
  ])
  return files.set(LICENCES_FILE, Buffer.from(licences(inputs.filter(existsSync))))
}

let fixedFiles: Promise<PageFiles> | undefined

interface PageOptions {
  liveReload?: boolean
  slowdown?: number
  /** That of `firmware`, if the user chose one. */
  language?: string
}

/** With `liveReload` the page listens to a PageServer, which can say why there is no `firmware` yet. */
export async function pageFiles(
  firmware: Firmware | undefined,
  { liveReload = false, slowdown = 1, language }: PageOptions = {},
): Promise<PageFiles> {
  const files = new Map(await (fixedFiles ??= makeFixedFiles()))
  const packed = firmware && {
    wiring: firmware.board.wiring,
    image: toBase64(firmware.image),
    config: toBase64(firmware.config),
  }
  if (firmware) files.set(DEBUG_FILE, jsonBytes(firmware.debug))
  const languages = pageLanguages(language)
  for (const tag of languages) files.set(wordsFile(tag), jsonBytes([...pageWords(tag)]))
  // The other languages' firmware is built only when it is asked for, so their files stand for it.
  const translations = [...findProject().values()]
    .filter(path => path.endsWith(".po"))
    .map(path => readBytes(path))
  const build = sha256(JSON.stringify([packed, slowdown, language]), ...files.values(), ...translations)
  const games = await allGameNames()
  const manifest: Manifest = {
    build,
    files: [...files.keys()],
    liveReload,
    slowdown,
    games,
    languages,
    isLanguageStated: language !== undefined,
    firmware: packed,
  }
  return files.set(MANIFEST_FILE, jsonBytes(manifest))
}
