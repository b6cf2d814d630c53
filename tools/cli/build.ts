import { join } from "node:path"
import type { Command } from "commander"
import { buildFirmware, type BuildOptions } from "../compile/build.ts"
import { listContents } from "../compile/listing.ts"
import { count, table } from "../compile/sizes.ts"
import { writeWhole } from "../disk/files.ts"
import { refreshEditorFiles } from "../maker/editor.ts"
import { withBuildOptions } from "./options.ts"

export function addBuild(program: Command): void {
  withBuildOptions(program.command("build"))
    .description("compile the firmware, and show how much room is left")
    .option("--out <dir>", "the folder to write firmware.devs into", "build")
    .action(async (options: BuildOptions & { out: string }) => {
      await refreshEditorFiles()
      const firmware = await buildFirmware(options)
      const { image, sizes, board } = firmware
      const path = join(options.out, "firmware.devs")
      writeWhole(path, image)
      console.log(
        `Built ${path} for ${board.id}.\n${listContents(firmware)}\nCode bytes by folder:\n${table(sizes.folders)}`,
      )
      console.log(`Code:  ${count(sizes.codeUsed)} bytes used, ${count(sizes.codeLeft)} left`)
      console.log(`Image: ${count(sizes.imageUsed)} bytes used, ${count(sizes.imageLeft)} left`)
    })
}
