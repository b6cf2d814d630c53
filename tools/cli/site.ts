import { existsSync } from "node:fs"
import { join } from "node:path"
import type { Command } from "commander"
import { buildFirmware, type BuildOptions } from "../compile/build.ts"
import { UserError } from "../errors.ts"
import { writeWhole } from "../files.ts"
import { RUNTIME_FILE } from "../web/page/protocol.ts"
import { pageFiles } from "../web/page-files.ts"
import { withBuildOptions } from "./options.ts"

async function site(folder: string, options: BuildOptions): Promise<void> {
  const files = await pageFiles(await buildFirmware(options))
  const holds = (name: string): boolean => existsSync(join(folder, name))
  const foreign = !holds(RUNTIME_FILE) && [...files.keys()].find(holds)
  if (foreign)
    throw new UserError(
      `${join(folder, foreign)}: this file is not from an earlier Pocket Arcade site, and would be lost. Choose another folder.`,
    )
  // The first marks the folder as ours, should the rest be cut off.
  for (const name of new Set([RUNTIME_FILE, ...files.keys()]))
    writeWhole(join(folder, name), files.get(name)!)
  console.log(`Wrote ${files.size} files in ${folder}. Put them on any web server, under any path.`)
}

export function addSite(program: Command): void {
  withBuildOptions(program.command("site"))
    .description("write the play page as a static site")
    .argument("<dir>", "the folder to write into")
    .action(site)
}
