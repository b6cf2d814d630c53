import { existsSync } from "node:fs"
import { join } from "node:path"
import { buildFirmware, type BuildOptions } from "../compile/build.ts"
import { UserError } from "../terminal/errors.ts"
import { writeWhole } from "../disk/files.ts"
import { RUNTIME_FILE } from "../web/page/protocol.ts"
import { InstallFiles } from "../web/install-files.ts"
import { pageFiles, type PageFiles } from "../web/page-files.ts"

function refuseForeign(folder: string, files: PageFiles): void {
  const holds = (name: string): boolean => existsSync(join(folder, name))
  const foreign = !holds(RUNTIME_FILE) && [...files.keys()].find(holds)
  if (foreign)
    throw new UserError(
      `${join(folder, foreign)}: this file is not from an earlier Pocket Arcade site, and would be lost. Choose another folder.`,
    )
}

export async function action(folder: string, options: BuildOptions & { runtime?: string[] }): Promise<void> {
  const installer = new InstallFiles(options.runtime ?? [], () => options, console.log)
  const files = await pageFiles(await buildFirmware(options))
  // Once before the long work, and once with all the names.
  refuseForeign(folder, files)
  for (const [name, bytes] of await installer.all()) files.set(name, bytes)
  refuseForeign(folder, files)
  // The first marks the folder as ours, should the rest be cut off.
  for (const name of new Set([RUNTIME_FILE, ...files.keys()]))
    writeWhole(join(folder, name), files.get(name)!)
  console.log(`Wrote ${files.size} files in ${folder}. Put them on any web server, under any path.`)
}
