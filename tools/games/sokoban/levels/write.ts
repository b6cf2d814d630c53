import type { Collection, Level } from "./level.ts"

function credit({ title, author }: Level | Collection, usualAuthor = ""): string[] {
  return [`Title: ${title}`, ...(author && author !== usualAuthor ? [`Author: ${author}`] : [])]
}

/** A collection as .xsb text, in the .sok layout that other Sokoban programs read too. */
export function formatCollection(collection: Collection, description?: string): string {
  const header = [...credit(collection), ...(description ? [`Description: ${description}`] : [])]
  const levels = collection.levels.map(level => [
    // An empty line would end the board.
    ...level.rows.map(row => row || "-"),
    ...credit(level, collection.author),
    ...(level.solution ? ["Solution:", ...level.solution.match(/.{1,70}/g)!] : []),
  ])
  return [header, ...levels].map(lines => lines.join("\n") + "\n").join("\n")
}
