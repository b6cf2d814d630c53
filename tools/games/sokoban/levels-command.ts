// The work of `pocket-arcade levels`.
import { existsSync, realpathSync } from "node:fs"
import type { Command } from "commander"
import { UserError } from "../../terminal/errors.ts"
import { writeWhole } from "../../disk/files.ts"
import { printableLine } from "../../terminal/printable.ts"
import { plural, type Collection } from "./levels/level.ts"
import { readCollection } from "./levels/read.ts"
import { solveAll, summary } from "./levels/report.ts"
import { formatCollection } from "./levels/write.ts"

/** Numbers of usable levels, from 1, with both ends included. */
export interface Range {
  first: number
  last: number
}

export interface LevelsOptions {
  range?: Range
  json?: boolean
  solve?: boolean
  seconds: number
  out?: string
}

function checkOptions(file: string, { solve, out }: LevelsOptions, command: Command): void {
  if (!solve && command.getOptionValueSource("seconds") === "cli")
    throw new UserError("--seconds is the solver's time limit: add --solve.")
  if (out === undefined) return
  if (!/\.(xsb|sok|txt)$/i.test(out))
    throw new UserError(`${out}: --out writes XSB text: give a name that ends in .xsb, .sok or .txt.`)
  if (isSameFile(file, out))
    throw new UserError(
      `${out}: writing over the input would lose its comments and skipped levels: give another name.`,
    )
}

function isSameFile(one: string, other: string): boolean {
  return existsSync(one) && existsSync(other) && realpathSync.native(one) === realpathSync.native(other)
}

function within(file: string, whole: Collection, { first, last }: Range): Collection {
  if (first > whole.levels.length)
    throw new UserError(
      `${file}: --range starts at ${first}, but it has ${plural(whole.levels.length, "usable level")}.`,
    )
  return { ...whole, levels: whole.levels.slice(first - 1, last) }
}

export function levels(file: string, options: LevelsOptions, command: Command): void {
  checkOptions(file, options, command)
  const { range } = options
  const whole = readCollection(file)
  const collection = range ? within(file, whole, range) : whole
  const say = options.json ? console.error : console.log
  const save = (): void => {
    if (options.out) writeWhole(options.out, formatCollection(collection))
  }
  if (!options.json) say(summary(collection, range?.first))
  if (range) say(`The whole file has ${plural(whole.levels.length, "usable level")}.`)
  for (const problem of collection.problems) console.error(problem)
  // Saving early finds a bad path before a long search, and saving often lets Ctrl-C keep the work.
  save()
  if (options.solve) solveAll(collection, options.seconds, say, save)
  if (options.out) say(`Wrote ${printableLine(options.out)}.`)
  else if (options.solve) say("To keep the solutions, add --out FILE.")
  const plain = collection.levels.map(({ title, author, rows }) => ({ title, author, rows }))
  if (options.json) console.log(JSON.stringify(plain, null, 2))
}
