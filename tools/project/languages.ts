// The languages that a build can have: English, in the art files, and one for each name of a PO file beside them.
import { posix } from "node:path"
import { UserError } from "../terminal/errors.ts"
import { DEFAULT_LANGUAGE } from "./defaults.ts"
import { quoted } from "./nearest.ts"
import { findProject, type Project } from "./project.ts"

/** English first, then tags such as `zh-CN`. */
export function languages(project: Project = findProject()): string[] {
  const tags = [...project.keys()].flatMap(path => /^src\/.*\/([^/]+)\.po$/.exec(path)?.[1] ?? [])
  return [...new Set([DEFAULT_LANGUAGE, ...tags.sort()])]
}

/** The project path of the PO file for an art file. */
export function cataloguePath(artPath: string, language: string): string {
  return posix.join(posix.dirname(artPath), `${language}.po`)
}

export function noSuchLanguage(language: string, project: Project): string {
  return `there is no language ${quoted(language)}. The languages are: ${languages(project).join(", ")}.`
}

export function checkLanguage(language: string, project: Project): void {
  if (!languages(project).includes(language))
    throw new UserError(`--language: ${noSuchLanguage(language, project)}`)
}
