import { numberIn, type Collection, type Level } from "./level.ts"

function credit({ title, author }: Level | Collection, usualAuthor = ""): string[] {
  return [`Title: ${title}`, ...(author && author !== usualAuthor ? [`Author: ${author}`] : [])]
}

/** A level keeps its number when those before it are left out. Most titles say it already. */
function originalNumber({ number, title }: Level, place: number): string[] {
  return number === (numberIn(title) ?? place) ? [] : [`Original number: ${number}`]
}

/** A collection as .xsb text, in the .sok layout that other Sokoban programs read too. */
export function formatCollection(collection: Collection, description?: string): string {
  const header = [...credit(collection), ...(description ? [`Description: ${description}`] : [])]
  const levels = collection.levels.map((level, i) => [
    // An empty line would end the board.
    ...level.rows.map(row => row || "-"),
    ...credit(level, collection.author),
    ...originalNumber(level, i + 1),
    ...(level.solution ? ["Solution:", ...level.solution.match(/.{1,70}/g)!] : []),
  ])
  return [header, ...levels].map(lines => lines.join("\n") + "\n").join("\n")
}
