// The generated modules through which a game reads its content.
import type { Buffers, Packer } from "../content/packer.ts"
import { inWords } from "../content/sections.ts"
import { loadGameParts } from "../project/game-tools.ts"
import type { Sources } from "./compiler.ts"
import type { DataPart } from "./game-data.ts"
import { constantsModule, EXPAND_IMPORT, generated, type FlashData } from "./module.ts"

export interface ContentModules {
  modules: Sources
  /** What each game's literals take in flash. */
  sizes: Map<string, number>
}

/** `packers` go by game. A compact build lets each game compress what its heap has room for. */
export async function contentModules(
  packers: Map<string, Packer>,
  buffersOf: (packer: Packer) => Buffers,
  isCompact = false,
): Promise<ContentModules> {
  const parts = await loadGameParts<DataPart>("data", isCompact ? [...packers.keys()] : [])
  const made: ContentModules = { modules: new Map(), sizes: new Map() }
  for (const [game, packer] of packers) {
    const buffers = buffersOf(packer)
    const data: FlashData = parts.get(game)?.compact?.(buffers) ?? buffers
    const literals = Object.values(data).flat()
    const head = literals.some(literal => "tokens" in literal) ? EXPAND_IMPORT : ""
    made.modules.set(generated(`content-${packer.kind}`), head + constantsModule(data))
    // The compiler ends each literal with a zero.
    const sizes = literals.map(literal =>
      inWords(("tokens" in literal ? literal.tokens : literal).length + 1),
    )
    made.sizes.set(
      game,
      sizes.reduce((sum, size) => sum + size, 0),
    )
  }
  return made
}
