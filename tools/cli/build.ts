import { join } from "node:path"
import { buildFirmware, type BuildOptions } from "../compile/build.ts"
import { listContents } from "../compile/listing.ts"
import { count, table } from "../compile/sizes.ts"
import { writeWhole } from "../disk/files.ts"
import { refreshEditorFiles } from "../maker/editor.ts"

export async function action(options: BuildOptions & { out: string }): Promise<void> {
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
}
