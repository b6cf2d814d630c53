// A game's scene in the README's picture.
import type { Save } from "../saves/record.ts"
import type { Key } from "../virtual/board.ts"
import type { Screen } from "./screen.ts"

export interface Scene {
  save?: Save
  /** A key script, from the launcher with its cursor on the game to where the recording starts. */
  setUp: string
  /** The key that is down during a frame of the recording. */
  key(frame: number, screen: Screen): Key | undefined
}

/** What tools/games/NAME/scene.ts exports. */
export interface ScenePart {
  scene(): Scene
}

/** Taps `keys` in turn, over and over. An empty name is a rest. */
export const tapping =
  (keys: string[], everyFrames: number): Scene["key"] =>
  frame =>
    frame % everyFrames ? undefined : (keys[(frame / everyFrames) % keys.length] as Key) || undefined
