import type { Command } from "commander"
import { boardIds, loadBoard } from "../project/boards/boards.ts"
import { buildFirmware, type BuildOptions, type Firmware } from "../compile/build.ts"
import { explained, UserError } from "../terminal/errors.ts"
import { PROJECT_FILE } from "../project/project-file.ts"
import { refreshEditorFiles } from "../maker/editor.ts"
import { InstallFiles } from "../web/install-files.ts"
import { pageFiles } from "../web/page-files.ts"
import { PageServer } from "../web/server.ts"
import { watchSources } from "../web/watch.ts"
import { namedFiles, readChoices, saveFlags } from "./project-options.ts"

interface PlayOptions extends BuildOptions {
  board: string
  port?: number
  runtime?: string[]
  slowdown: number
  save?: boolean
}

export async function action(options: PlayOptions, command: Command): Promise<void> {
  // A board file with a mistake can be mended while the page is open. A wrong name cannot.
  if (!boardIds().includes(options.board)) loadBoard(options.board)
  const choose = (): PlayOptions => ({ ...options, ...readChoices(command) })
  const installer = new InstallFiles(options.runtime ?? [], choose, console.log)
  const server = new PageServer(path => installer.one(path))
  const url = await server.listen(options.port)
  let firmware: Firmware | undefined
  let language = options.language

  async function build(): Promise<void> {
    server.announceBuild()
    let problem: string | undefined
    try {
      const choices = choose()
      console.log(`Building for ${choices.board}...`)
      const isFirst = !firmware
      firmware = await buildFirmware(choices)
      language = choices.language
      console.log(`Built ${firmware.image.length} bytes.`)
      // This command never ends, which is when the others save.
      if (isFirst && options.save) saveFlags(command)
    } catch (thrown) {
      const error = explained(thrown)
      problem = (error as Error).message
      console.error(error instanceof UserError ? problem : error)
    }
    server.publish(
      await pageFiles(firmware, { liveReload: true, slowdown: options.slowdown, language }),
      problem,
    )
    await refreshEditorFiles()
  }

  try {
    const nextChange = watchSources(() => [PROJECT_FILE, ...namedFiles(command)])
    await build()
    console.log(`Play at ${url} (Ctrl+C stops it)`)
    for (;;) {
      await nextChange()
      await build()
    }
  } finally {
    server.close()
  }
}
