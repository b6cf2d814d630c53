import type { Scene } from "../../harness/scene.ts"
import { chaseBall } from "./chase.ts"

export function scene(): Scene {
  return { setUp: "a a a a", key: (_, screen) => chaseBall(screen) }
}
