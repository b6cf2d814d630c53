// The tables of docs/records.md.
import { allLayouts } from "../../saves/catalogue.ts"
import type { Fields } from "../../saves/fields.ts"
import { SESSION_FIELDS } from "../../saves/layouts.ts"
import type { Layout } from "../../saves/record.ts"
import { markdownTable } from "../../terminal/table.ts"

function rowsOf(fields: Fields, prefix = ""): string[][] {
  return Object.entries(fields).flatMap(([name, { bits, about, parts = {} }]) => [
    [`\`${prefix}${name}\``, bits, about],
    ...rowsOf(parts, `${prefix}${name}.`),
  ])
}

const tableOf = (fields: Fields): string => markdownTable([["Field", "Bits", "Holds"], ...rowsOf(fields)])

function section({ title, key, version, fields }: Layout): string {
  const session: Fields = SESSION_FIELDS
  const own = Object.entries(fields).filter(([name, field]) => field !== session[name])
  const hasSession = Object.keys(session).every(name => fields[name] === session[name])
  return [
    `## ${title}, version ${version}`,
    `The key is ${typeof key === "string" ? `\`${key}\`` : key.about}.` +
      (hasSession ? " These fields follow the session's." : ""),
    tableOf(hasSession ? Object.fromEntries(own) : fields),
  ].join("\n\n")
}

/** `page` with new tables between its two markers. */
export async function withSaveFormat(page: string): Promise<string> {
  const session = `## The session\n\nEvery game's save opens with these fields.\n\n${tableOf(SESSION_FIELDS)}`
  const sections = [session, ...(await allLayouts()).map(section)]
  const between = /(?<=<!-- layouts.*-->\n)[^]*(?=<!-- end of layouts -->)/
  if (!between.test(page)) throw new Error("docs/records.md has lost the markers around its layouts")
  return page.replace(between, () => `\n${sections.join("\n\n")}\n\n`)
}
