// What npm needs to pack a new game, and to install friends' games beside it.
import { existsSync } from "node:fs"
import type { Sources } from "../compile/compiler.ts"
import { PACKAGE_PREFIX } from "../project/shared-games.ts"
import type { GameName } from "./game-name.ts"

const json = (value: object): string => `${JSON.stringify(value, null, 2)}\n`

/** The game is a package of its own, so that it does not depend on the games that its maker has installed. */
export function packageFiles({ folder, title }: GameName): Sources {
  const game = {
    name: PACKAGE_PREFIX + folder.toLowerCase(),
    version: "1.0.0",
    description: `${title}, a game for Pocket Arcade`,
    keywords: ["pocket-arcade-game"],
    files: ["**", "!**/*.art.ts", "!**/*.tgz", "!**/.*", "!tsconfig.json"],
  }
  const files = new Map([[`src/games/${folder}/package.json`, json(game)]])
  // Without one, npm would install into a folder above.
  if (!existsSync("package.json")) files.set("package.json", json({ private: true }))
  return files
}
