// Options that several commands share.
import { existsSync } from "node:fs"
import { InvalidArgumentError, type Command } from "commander"
import { CONTENT_KINDS } from "../project/content-kinds.ts"
import { DEFAULT_BOARD, DEFAULT_LANGUAGE, PROJECT_FILE } from "../project/defaults.ts"
import { wholeNumber } from "../terminal/arguments.ts"

/** Fast, and within reach of every common USB bridge. */
const DEFAULT_BAUD = 460_800

/** Adds the flags of `LinkOptions` that say how to reach the board. */
export function withLinkOptions(command: Command): Command {
  return command
    .option("--port <port>", "the board's serial port (default: the only one on USB)")
    .option("--baud <n>", "the speed of the link", wholeNumber(9600, 5_000_000), DEFAULT_BAUD)
}

export function withProjectBoard(command: Command): Command {
  return command.hook("preAction", async () => (await import("./project-options.ts")).fillInBoard(command))
}

/** Every command reads some text of the user's, if only the project file. Its hook runs before the commands' own. */
export function addEncodingOption(program: Command): void {
  for (const command of program.commands)
    command.option("--encoding <name>", "the encoding of your text files that are not Unicode, such as gbk")
  program.hook("preAction", async (_, command) =>
    (await import("./encoding-option.ts")).chooseEncoding(command),
  )
}

export function withOptimiseOption(command: Command): Command {
  return command
    .option("--no-optimise", "leave the code as DeviceScript's compiler makes it, to rule the optimiser out")
    .on("option:no-optimise", () => command.setOptionValue("unoptimised", true))
}

export function withBoardOption(command: Command): Command {
  return withProjectBoard(command).option(
    "--board <id>",
    "the board, from `pocket-arcade boards`",
    DEFAULT_BOARD,
  )
}

export function withRuntimesOption(command: Command): Command {
  return command.option(
    "--runtime <file>",
    "a DeviceScript runtime image for the page to install, instead of the download; one for each chip",
    (path: string, paths: string[] = []) => [...paths, path],
  )
}

export function withSlowdownOption(command: Command): Command {
  const factor = (text: string): number => {
    if (!/^\d+(\.\d+)?$/.test(text) || +text < 1 || +text > 10)
      throw new InvalidArgumentError("Give a number from 1 to 10, such as 1.5.")
    return +text
  }
  return command.option(
    "--slowdown <n>",
    "model a chip n times slower than the cost model; an emulated ESP32-C3 suggests up to 1.5",
    factor,
    1,
  )
}

/** Adds the flags of `BuildOptions`, for a command that calls `readChoices` itself. */
export function withBuildFlags(command: Command): Command {
  const collect = (path: string, paths: string[] = []): string[] => [...paths, path]
  // PowerShell turns commas into spaces, but a path may have spaces of its own.
  const words = (part: string): string[] => (existsSync(part) ? [part] : part.split(/\s+/))
  const names = (list: string, earlier: string[] = []): string[] => [
    ...earlier,
    ...list
      .split(/\s*,\s*/)
      .flatMap(words)
      .filter(Boolean),
  ]
  withBoardOption(command).option(
    "--games <a,b>",
    "build only these, in this order: folders of src/games, paths or npm packages; other games' saves are kept",
    names,
  )
  command.option(
    "--language <tag>",
    `the language of the screens, such as zh-CN (default: ${DEFAULT_LANGUAGE})`,
  )
  for (const { name, flagHelp } of CONTENT_KINDS) command.option(`--${name} <file>`, flagHelp, collect)
  command.option(
    "--save",
    `write the board, games, language, content and encoding given here into ${PROJECT_FILE}`,
  )
  return withOptimiseOption(command)
    .hook("preAction", async () => {
      if (command.getOptionValue("save")) (await import("./project-options.ts")).flagsToSave(command)
    })
    .hook("postAction", async () => {
      if (command.getOptionValue("save")) (await import("./project-options.ts")).saveFlags(command)
    })
}

/** Adds the flags of `BuildOptions`, and fills in from the project file those that are not given. */
export function withBuildOptions(command: Command): Command {
  return withBuildFlags(command).hook("preAction", async () => {
    const { readChoices } = await import("./project-options.ts")
    const { games, language, content, withoutShipped } = readChoices(command)
    Object.assign(command.opts(), { games, language, content, withoutShipped })
  })
}
