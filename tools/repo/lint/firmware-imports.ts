// The direction of imports in src.
import { importRule } from "./import-graph.ts"

const SDK = /^@(devicescript|dsboard)\//
const GENERATED_DATA = /^generated\/(?!games$)/
const PURE_ENGINE = /^engine\/(angles|direction|fields|map|overlap|random|session)$/

/** What each folder of src may import beside its own files. */
const LAYERS: Record<string, { allowed: RegExp[]; message: string }> = {
  device: { allowed: [SDK, /^generated\/formats$/], message: "device imports only the generated formats." },
  hardware: {
    allowed: [SDK, /^device\//, /^generated\/parts$/],
    message: "hardware imports only device and the board's parts.",
  },
  engine: {
    allowed: [SDK, /^device\//, GENERATED_DATA, /^hardware\/store$/],
    message: "engine imports only device, generated data and hardware/store.",
  },
  shell: {
    allowed: [SDK, /^(engine|device)\//, /^generated\/(features|games|parts)$/],
    message: "shell imports only engine, device, the build's features and games, and the board's parts.",
  },
  games: {
    allowed: [/^@devicescript\/(core|graphics|test)$/, GENERATED_DATA, /^engine\/[^/]+$/],
    message: "A game imports only its own folder, generated data and the top level of engine.",
  },
}

/** `engine/`, or for a game `games/NAME/`. */
const homeOf = (module: string): string => /^(games\/)?[^/]+\//.exec(module)?.[0] ?? ""

export const layers = importRule((imported, { self }) => {
  const layer = LAYERS[self.split("/")[0]]
  if (!layer || imported.startsWith(homeOf(self))) return undefined
  return layer.allowed.some(pattern => pattern.test(imported)) ? undefined : layer.message
})

export const pureRules = importRule((imported, graph) => {
  if (!/^games\/[^/]+\/rules$/.test(graph.self)) return undefined
  const chain = graph.chain(
    imported,
    module => module.startsWith("engine/") && !PURE_ENGINE.test(module),
    module => module.startsWith(homeOf(graph.self)),
  )
  return (
    chain &&
    `Rules take only angles, direction, fields, map, overlap, random and session from the engine, not ${chain.join(" > ")}.`
  )
})

export const noCycles = importRule((imported, graph) => {
  const chain = graph.chain(imported, module => module === graph.self)
  return chain && `These files import each other in a circle: ${[graph.self, ...chain].join(" > ")}.`
})
