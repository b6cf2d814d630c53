// Options that several commands share.
import { InvalidArgumentError, type Command } from "commander"
import { contentKinds } from "../compile/content.ts"
import { DEFAULT_BOARD } from "../project/boards/boards.ts"

const FLAGGED_KINDS = (await contentKinds()).filter(kind => kind.flagHelp)

export function withBoardOption(command: Command): Command {
  return command.option("--board <id>", "the board, from `pocket-arcade boards`", DEFAULT_BOARD)
}

export function withSlowdownOption(command: Command): Command {
  const factor = (text: string): number => {
    if (!/^\d+(\.\d+)?$/.test(text) || +text < 1 || +text > 10)
      throw new InvalidArgumentError("Give a number from 1 to 10, such as 1.5.")
    return +text
  }
  return command.option(
    "--slowdown <n>",
    "model a chip n times slower than the cost model; a real one is probably 1.3 to 2",
    factor,
    1,
  )
}

/** Adds the flags of `BuildOptions`. */
export function withBuildOptions(command: Command): Command {
  const collect = (path: string, paths: string[] = []): string[] => [...paths, path]
  const names = (list: string, earlier: string[] = []): string[] => [
    ...earlier,
    ...list.split(/[\s,]+/).filter(Boolean),
  ]
  withBoardOption(command).option(
    "--games <a,b>",
    "build only these folders of src/games, in this order; other games' saves are kept",
    names,
  )
  for (const { name, flagHelp } of FLAGGED_KINDS) command.option(`--${name} <file>`, flagHelp!, collect)
  return command.hook("preAction", () => {
    const content = FLAGGED_KINDS.map(({ name }) => [name, command.getOptionValue(name) ?? []])
    command.setOptionValue("content", Object.fromEntries(content))
  })
}
