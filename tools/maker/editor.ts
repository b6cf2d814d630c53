// What an editor and `tsc` need to follow a game's imports. No build reads any of it.
import { existsSync, readFileSync, rmSync } from "node:fs"
import type { Sources } from "../compile/compiler.ts"
import { generateAssets } from "../compile/generate.ts"
import { explained, UserError } from "../terminal/errors.ts"
import { listFiles, readText, writeWhole } from "../disk/files.ts"
import { VERSION } from "../disk/paths.ts"
import { gameFolders } from "../project/games.ts"
import { isCheckout, isOwn } from "../project/own.ts"
import { findProject, type Project } from "../project/project.ts"
import { PROJECT_SCHEMA } from "../project/project-schema.ts"
import { sdkSources } from "./sdk.ts"

export const EDITOR_FOLDER = ".pocket-arcade"
export const SCHEMA_COPY = `${EDITOR_FOLDER}/pocket-arcade.schema.json`
const SDK = `${EDITOR_FOLDER}/sdk`
/** Written last, so that a library that was cut short is written again. */
const SDK_STAMP = `${SDK}/version.txt`
/** Only its types matter, so it is not checked: a later TypeScript may find fault with code that is not the user's. */
const COPY_HEADER = "// @ts-nocheck\n// A copy for your editor. Builds do not read it, and edits are lost.\n"
const ENGINE_SOURCE = /^src\/(engine|device|hardware)\/.*(?<!\.test)\.ts$/

/** `top` leads from the tsconfig.json to the top of the folder. */
export function tsconfig(top: string, include: string[]): string {
  const compilerOptions = {
    target: "es2022",
    module: "es2022",
    moduleResolution: "bundler",
    lib: [],
    types: [],
    strict: true,
    strictNullChecks: false,
    // DeviceScript's compiler checks with these, whatever a tsconfig.json says.
    noFallthroughCasesInSwitch: true,
    noImplicitOverride: true,
    noImplicitReturns: true,
    noPropertyAccessFromIndexSignature: true,
    moduleDetection: "force",
    skipLibCheck: true,
    noEmit: true,
    rootDirs: [`${top}/src`, `${top}/${EDITOR_FOLDER}/src`],
    paths: { "@devicescript/*": [`${top}/${SDK}/*/src/index.ts`, `${top}/${SDK}/*`] },
  }
  const shared = [`${SDK}/core/src/*.ts`, `${EDITOR_FOLDER}/src/engine/*.ts`].map(path => `${top}/${path}`)
  return `${JSON.stringify({ compilerOptions, include: [...include, ...shared] }, null, 2)}\n`
}

/** A file that stays as it is does not make the editor reload. */
function writeChanged(sources: Sources): void {
  for (const [path, text] of sources)
    if (!existsSync(path) || readFileSync(path, "utf8") !== text) writeWhole(path, text)
}

async function writeSdk(): Promise<void> {
  if (existsSync(SDK_STAMP) && readFileSync(SDK_STAMP, "utf8") === VERSION) return
  for (const [path, text] of await sdkSources()) writeWhole(`${SDK}/${path}`, COPY_HEADER + text)
  writeWhole(SDK_STAMP, VERSION)
}

/** The engine, and the art modules of the folder's own games. */
async function missingSources(project: Project): Promise<Sources> {
  const sources: Sources = new Map()
  for (const [path, real] of project) if (ENGINE_SOURCE.test(path)) sources.set(path, readText(real))
  for (const game of gameFolders(project).filter(name => isOwn(project, `src/games/${name}/index.ts`)))
    for (const [path, text] of (await generateAssets(project, { games: [game] })).sources)
      sources.set(path, text)
  return sources
}

/** What `assets` wrote beside an art file hides the copy, so it goes once the art has changed. */
function removeOutdatedArt(sources: Sources): void {
  for (const [path, text] of sources)
    if (path.endsWith(".art.ts") && existsSync(path) && readFileSync(path, "utf8") !== text) rmSync(path)
}

function writeCopies(sources: Sources): void {
  writeChanged(new Map([...sources].map(([path, text]) => [`${EDITOR_FOLDER}/${path}`, COPY_HEADER + text])))
  for (const name of listFiles(`${EDITOR_FOLDER}/src`))
    if (!sources.has(`src/${name}`)) rmSync(`${EDITOR_FOLDER}/src/${name}`, { force: true })
}

export async function writeEditorFiles(): Promise<void> {
  const project = findProject()
  await writeSdk()
  writeChanged(new Map([[SCHEMA_COPY, JSON.stringify(PROJECT_SCHEMA)]]))
  if (!isCheckout()) return writeCopies(await missingSources(project))
  const { sources } = await generateAssets(project, { stock: true })
  writeCopies(sources)
  removeOutdatedArt(sources)
}

/** Whether `new` has set this folder up. In a fresh clone of it, only the tsconfig.json says so. */
export function wantsEditorFiles(): boolean {
  if (existsSync(EDITOR_FOLDER)) return true
  return existsSync("tsconfig.json") && readText("tsconfig.json").includes(EDITOR_FOLDER)
}

/** Brings the files up to date beside other work. A mistake in the sources is left for the build to report. */
export async function refreshEditorFiles(): Promise<void> {
  try {
    if (wantsEditorFiles()) await writeEditorFiles()
  } catch (error) {
    if (!(explained(error) instanceof UserError)) throw error
  }
}
