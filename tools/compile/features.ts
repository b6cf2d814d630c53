// Extras that a build can do without, to make room for the stock compiler's longer code.
import { loadGameParts } from "../project/game-tools.ts"

export interface Feature {
  /** The boolean in src/generated/features.ts that guards its code. The compiler drops code only for a bare `if (NAME)`. */
  constant: string
  /** In the user's words. */
  name: string
}

/** What tools/games/NAME/features.ts exports. */
export interface FeaturesPart {
  FEATURES: Feature[]
}

const SELF_TEST: Feature = { constant: "HAS_SELF_TEST", name: "the self-test" }

/** Those of the shell and of `games`, or of all games, in the order in which they give way. */
export async function optionalFeatures(games?: string[]): Promise<Feature[]> {
  const parts = await loadGameParts<FeaturesPart>("features", games)
  return [SELF_TEST, ...[...parts.values()].flatMap(part => part.FEATURES)]
}

export async function featureConstants(leftOut: string[] = []): Promise<Record<string, boolean>> {
  const features = await optionalFeatures()
  return Object.fromEntries(features.map(({ constant }) => [constant, !leftOut.includes(constant)]))
}
