// Finds what the tools know of each game: the optional modules of tools/games/NAME. Shared code reaches them
// only through this file, so it names no game, and loads no part that it does not need.
import { existsSync, readdirSync } from "node:fs"
import { join } from "node:path"
import { pathToFileURL } from "node:url"
import type { Packer, PackerPart } from "../content/packer.ts"
import { ROOT } from "../disk/paths.ts"

/** A part is the file PART.ts. The interface beside each says what that file exports. */
export type PartName =
  | "content" // ContentPart in tools/project/content-kinds.ts
  | "packer" // PackerPart in tools/content/packer.ts
  | "intake" // IntakePart in tools/content/intake.ts
  | "data" // DataPart in tools/compile/game-data.ts
  | "features" // FeaturesPart in tools/compile/features.ts
  | "cli" // CliPart in tools/cli/program.ts
  | "save" // SavePart in tools/saves/catalogue.ts
  | "bench" // BenchPart in tools/harness/bench/sessions.ts
  | "soak" // SoakPart in tools/harness/soak/head-starts.ts
  | "scene" // ScenePart in tools/harness/scene.ts

const FOLDER = join(ROOT, "tools", "games")

/** That part of each of `games` that has it, by the game's folder and in the order given. */
export async function loadGameParts<Part>(
  part: PartName,
  games: string[] = readdirSync(FOLDER).sort(),
): Promise<Map<string, Part>> {
  const parts = new Map<string, Part>()
  for (const game of games) {
    const path = join(FOLDER, game, `${part}.ts`)
    if (existsSync(path)) parts.set(game, await import(pathToFileURL(path).href))
  }
  return parts
}

export async function packersByGame(games?: string[]): Promise<Map<string, Packer>> {
  const parts = await loadGameParts<PackerPart>("packer", games)
  return new Map([...parts].map(([game, { packer }]) => [game, packer]))
}

export async function loadPackers(): Promise<Packer[]> {
  return [...(await packersByGame()).values()]
}
