import { existsSync, statSync } from "node:fs"
import { join } from "node:path"
import { gunzipSync } from "node:zlib"
import { buildFirmware, type BuildOptions } from "../compile/build.ts"
import { withWarmCompilers } from "../compile/warm-compilers.ts"
import { nameOf, readManifest } from "../content/manifest.ts"
import { UserError } from "../terminal/errors.ts"
import { readBytes, writeWhole } from "../disk/files.ts"
import { withTerminal, type Terminal } from "../flash/terminal.ts"
import { asOneFile, PACKED_MARK } from "../web/page/one-file.ts"
import { MANIFEST_FILE, RUNTIME_FILE, type Manifest, type PageFiles } from "../web/page/protocol.ts"
import { InstallFiles } from "../web/install-files.ts"
import { pageFiles } from "../web/page-files.ts"

interface Options extends BuildOptions {
  runtime?: string[]
  single?: string
}

function refuseForeign(folder: string, files: PageFiles): void {
  const holds = (name: string): boolean => existsSync(join(folder, name))
  const foreign = !holds(RUNTIME_FILE) && [...files.keys()].find(holds)
  if (foreign)
    throw new UserError(
      `${join(folder, foreign)}: this file is not from an earlier Pocket Arcade site, and would be lost. Choose another folder.`,
    )
}

/** Nothing, if the file is no page of ours, or a damaged one. */
function manifestIn(page: Buffer): Manifest | undefined {
  try {
    const [, rest] = page.toString().split(`${PACKED_MARK}${MANIFEST_FILE}">`)
    return JSON.parse(gunzipSync(Buffer.from(rest.split("<", 1)[0], "base64")).toString())
  } catch {
    return undefined
  }
}

function checkSingle(path: string): void {
  if (!/\.html?$/i.test(path))
    throw new UserError(`${path}: a browser opens the page only if its name ends in .html.`)
  if (!existsSync(path)) return
  const manifest = manifestIn(readBytes(path))
  if (!manifest?.firmware)
    throw new UserError(
      `${path}: this file is not an earlier Pocket Arcade page, and would be lost. Choose another name.`,
    )
  const own = readManifest(Buffer.from(manifest.firmware.image, "base64"))?.find(
    entry => entry.own && entry.hash,
  )
  if (manifest.isCopy && own)
    throw new UserError(
      `${path}: this copy was saved from the page with content of its own, such as ${nameOf(own)}, which would be lost. Choose another name.`,
    )
}

function writeFolder(folder: string, files: PageFiles): string {
  refuseForeign(folder, files)
  // The first marks the folder as ours, should the rest be cut off.
  for (const name of new Set([RUNTIME_FILE, ...files.keys()]))
    writeWhole(join(folder, name), files.get(name)!)
  return `Wrote ${files.size} files in ${folder}. Put them on any web server, under any path.`
}

async function writeSingle(path: string, files: PageFiles): Promise<string> {
  writeWhole(path, await asOneFile(files))
  const size = (statSync(path).size / 1e6).toFixed(1)
  return `Wrote ${path}, ${size} MB. It opens in a browser, and needs no network.`
}

export async function action(folder: string | undefined, options: Options): Promise<void> {
  const { single, runtime = [] } = options
  if (folder === undefined && single === undefined)
    throw new UserError("Name a folder to write the site into, or one file with --single FILE.html.")
  if (single !== undefined) checkSingle(single)

  async function write({ say, progress }: Terminal): Promise<void> {
    const installer = new InstallFiles(runtime, () => options, say)
    const report = (part: number): void => progress("Building for every board", 100 * part)
    report(0)
    const files = await pageFiles(await buildFirmware(options), { language: options.language })
    // Once before the long work, and again with all the names.
    if (folder !== undefined) refuseForeign(folder, files)
    for (const [name, bytes] of await installer.all(report)) files.set(name, bytes)
    if (folder !== undefined) say(writeFolder(folder, files))
    if (single !== undefined) say(await writeSingle(single, files))
  }
  await withWarmCompilers(() => withTerminal(false, write))
}
