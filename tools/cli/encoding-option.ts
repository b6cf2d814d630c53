// Applies `--encoding`, or else the project file's key, to the files that a command reads.
import type { Command } from "commander"
import { isEncoding } from "../disk/encoding-names.ts"
import { stateEncoding } from "../disk/encoding.ts"
import { noSuchEncoding, projectEncoding } from "../project/project-file.ts"
import { UserError } from "../terminal/errors.ts"

export function chooseEncoding(command: Command): void {
  const flag: string | undefined = command.getOptionValue("encoding")
  if (flag !== undefined && !isEncoding(flag)) throw new UserError(`--encoding: ${noSuchEncoding(flag)}`)
  stateEncoding(flag ?? projectEncoding())
}
