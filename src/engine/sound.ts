import { settings } from "./core/settings"
import { playAt } from "./core/voice"

/** Starts a sound from an art file in place of the one playing, and returns at once. */
export function play(id: number): void {
  playAt(settings.effectsVolume, id)
}
