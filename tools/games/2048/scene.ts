import { tapping, type Scene } from "../../harness/scene.ts"
import { save2048 } from "./save.ts"

export function scene(): Scene {
  return {
    save: save2048([2, 0, 0, 0, 8, 4, 0, 2, 16, 32, 8, 4, 512, 256, 64, 32], { mode: 1, score: 6204 }),
    setUp: "a a",
    key: tapping(["left", "down", "right", "down"], 8),
  }
}
