// Gives the page's bundles each game's intake.ts, as the module "games:intakes", so that the page names no game.
import type { Plugin } from "esbuild"
import type { IntakePart } from "../content/intake.ts"
import { ROOT } from "../disk/paths.ts"
import { loadGameParts } from "../project/game-tools.ts"

async function source(): Promise<string> {
  const intakes = [...(await loadGameParts<IntakePart>("intake"))]
  // Photos come first, since most people come for them.
  intakes.sort(([, a], [, b]) => Number(!a.intake.photo) - Number(!b.intake.photo))
  const imports = intakes.map(
    ([game], i) => `import { intake as game${i} } from ${JSON.stringify(`./tools/games/${game}/intake.ts`)}`,
  )
  return [...imports, `export const INTAKES = [${intakes.map((_, i) => `game${i}`).join()}]`].join("\n")
}

export const INTAKES_PLUGIN: Plugin = {
  name: "intakes",
  setup(build) {
    build.onResolve({ filter: /^games:intakes$/ }, ({ path }) => ({ path, namespace: "intakes" }))
    build.onLoad({ filter: /./, namespace: "intakes" }, async () => ({
      contents: await source(),
      resolveDir: ROOT,
    }))
  },
}
