import { InvalidArgumentError, type Command } from "commander"
import { wholeNumber } from "../../terminal/arguments.ts"
import type { LevelsOptions, Range } from "./levels-command.ts"

function parseRange(text: string): Range {
  const [, from, dash, to] = /^(\d+)(?:(-)(\d*))?$/.exec(text) ?? []
  const first = Number(from)
  const last = dash ? Number(to || Infinity) : first
  if (!(first >= 1 && last >= first))
    throw new InvalidArgumentError("Give level numbers from 1 up, such as 901-1800, 901- or 7.")
  return { first, last }
}

export function addCommands(program: Command): void {
  program
    .command("levels")
    .description("check a collection of Sokoban levels, and solve them if asked")
    .argument("<file>", "a .xsb, .sok, .txt or .slc file")
    .option("--json", "print only an array of {title, author, rows}")
    .option("--range <first-last>", "take only these levels, by their numbers in the table", parseRange)
    .option("--solve", "search for each level's solution with the fewest pushes")
    .option("--seconds <n>", "the solver's time limit for each level", wholeNumber(1, 86_400), 10)
    .option("--out <file>", "write the usable levels and their solutions as .xsb")
    .addHelpText(
      "after",
      "\nExamples:\n  pocket-arcade levels Microban.slc --solve --out microban.xsb" +
        "\n  pocket-arcade levels huge.sok --range 901-1800 --out part2.xsb",
    )
    .action(async (file: string, options: LevelsOptions, command: Command) => {
      const { levels } = await import("./levels-command.ts")
      levels(file, options, command)
    })
}
