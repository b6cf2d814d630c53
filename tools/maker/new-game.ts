// Starts a game from a template, in a checkout or in any other folder.
import { appendFileSync, existsSync } from "node:fs"
import { join } from "node:path"
import type { Sources } from "../compile/compiler.ts"
import { listFiles, readBytes, readText, writeWhole } from "../disk/files.ts"
import { ROOT } from "../disk/paths.ts"
import { chooseGames } from "../project/games.ts"
import { readProjectFile, writeProjectFile } from "../project/project-file.ts"
import { findProject } from "../project/project.ts"
import { DEFAULT_TEMPLATE, TEMPLATES, type Template } from "../project/templates.ts"
import { EDITOR_FOLDER, SCHEMA_COPY, tsconfig, writeEditorFiles } from "./editor.ts"
import { nameGame, type GameName } from "./game-name.ts"
import { packageFiles } from "./game-package.ts"

export interface NewGame extends GameName {
  files: string[]
}

const IGNORED = [`${EDITOR_FOLDER}/`, "node_modules/", "/build/", "/*.tgz"]

function gameFiles({ folder, id, title }: GameName, template: Template): Map<string, string | Uint8Array> {
  const from = join(ROOT, "src", "games", template.folder)
  const renamed = (text: string): string =>
    text
      .replace(`id: "${template.id}"`, `id: "${id}"`)
      .replace(new RegExp(`(TITLE |describe\\()"${template.title}"`), `$1"${title}"`)
      .replace(/("TITLE"\s+msgid )".*"(\s+msgstr )".*"/, `$1"${title}"$2""`)
  const copy = (path: string): string | Uint8Array =>
    path.endsWith(".png") ? readBytes(path) : renamed(readText(path))
  const names = listFiles(from).filter(name => !name.endsWith(".art.ts"))
  return new Map(names.map(name => [`src/games/${folder}/${name}`, copy(join(from, name))]))
}

/** An editor takes the nearest tsconfig.json. If the folder's is for other code, the game gets one of its own. */
function editorSettings({ folder }: GameName): Sources {
  if (!existsSync("tsconfig.json")) return new Map([["tsconfig.json", tsconfig(".", ["src/games"])]])
  if (readText("tsconfig.json").includes(EDITOR_FOLDER)) return new Map()
  return new Map([[`src/games/${folder}/tsconfig.json`, tsconfig("../../..", ["."])]])
}

function ignoreGeneratedFiles(): void {
  const text = existsSync(".gitignore") ? readText(".gitignore") : ""
  if (text.includes(EDITOR_FOLDER)) return
  if (text) appendFileSync(".gitignore", `\n${EDITOR_FOLDER}/\n`)
  else writeWhole(".gitignore", `${IGNORED.join("\n")}\n`)
}

export async function newGame(wanted: string, template = DEFAULT_TEMPLATE): Promise<NewGame> {
  const project = findProject()
  const name = nameGame(wanted, project)
  const others = readProjectFile()?.value.games ?? chooseGames(project)
  const files = new Map([
    ...gameFiles(name, TEMPLATES[template]),
    ...packageFiles(name),
    ...editorSettings(name),
  ])
  for (const [path, text] of files) writeWhole(path, text)
  writeProjectFile(".", { games: [...new Set([name.folder, ...others])] }, SCHEMA_COPY)
  ignoreGeneratedFiles()
  await writeEditorFiles()
  return { ...name, files: [...files.keys()] }
}
