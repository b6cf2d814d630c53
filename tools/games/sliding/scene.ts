import { tapping, type Scene } from "../../harness/scene.ts"

export function scene(): Scene {
  return {
    setUp: "a a a a",
    key: tapping(["right", "down", "right", "up", "left", "down", "down", "left", "up", "up"], 8),
  }
}
