// The game whose menu or play is on screen.
import { Game } from "../game"

export let game: Game

export function setOpenGame(chosen: Game): void {
  game = chosen
}
