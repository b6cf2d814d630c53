import { existsSync } from "node:fs"
import { messagesByCatalogue } from "../compile/art-files.ts"
import { keyOf, readCatalogue, updatedCatalogue } from "../compile/catalogue.ts"
import { writeWhole } from "../disk/files.ts"
import { DEFAULT_LANGUAGE } from "../project/defaults.ts"
import { quoted } from "../project/nearest.ts"
import { findProject } from "../project/project.ts"
import { UserError } from "../terminal/errors.ts"
import { printableLine } from "../terminal/printable.ts"

export async function action(language: string): Promise<void> {
  if (!/^[a-z]{2,3}(-[A-Za-z0-9]{2,8})*$/.test(language))
    throw new UserError(`${quoted(language)} is not a language's tag, such as fr or zh-CN.`)
  if (language === DEFAULT_LANGUAGE)
    throw new UserError("English stands in the art files. Name another language.")
  const project = findProject()
  const wanted = [...(await messagesByCatalogue(project, language))]
  // A copy of a file that ships would hide its later versions.
  const own = wanted.filter(([path]) => existsSync(path) || !project.has(path))
  // All are made before any is written, since one may be refused.
  const texts = own.map(([path, messages]) => updatedCatalogue(messages, language, project.get(path)))
  own.forEach(([path, messages], i) => {
    writeWhole(path, texts[i])
    const catalogue = readCatalogue(path)
    const keys = [...new Set(messages.map(({ entry, original }) => keyOf(entry, original)))]
    const done = keys.filter(key => catalogue.has(key))
    console.log(printableLine(`${path}: ${done.length} of ${keys.length} translated`))
  })
  if (!own.length) console.log(`All text here has its ${language} files in the installation.`)
}
