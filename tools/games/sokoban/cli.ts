import type { Command } from "commander"
import { wholeNumber } from "../../arguments.ts"
import type { LevelsOptions } from "./levels-command.ts"

export function addCommands(program: Command): void {
  program
    .command("levels")
    .description("check a collection of Sokoban levels, and solve them if asked")
    .argument("<file>", "a .xsb, .sok, .txt or .slc file")
    .option("--json", "print only an array of {title, author, rows}")
    .option("--solve", "search for each level's solution with the fewest pushes")
    .option("--seconds <n>", "the solver's time limit for each level", wholeNumber(1, 86_400), 10)
    .option("--out <file>", "write the usable levels and their solutions as .xsb")
    .addHelpText("after", "\nExample:\n  pocket-arcade levels Microban.slc --solve --out microban.xsb")
    .action(async (file: string, options: LevelsOptions, command: Command) => {
      const { levels } = await import("./levels-command.ts")
      levels(file, options, command)
    })
}
