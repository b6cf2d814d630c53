import { clear, paint } from "../engine/canvas"
import { choose, chooseOver, dismiss } from "../engine/menu"
import { game, saveGame } from "../engine/saves"
import { SHADE } from "../generated/engine"
import { DISCARD_MENU, DISCARD_TITLE, PAUSE_MENU, PAUSE_TITLE, SHELL_PALETTE } from "../generated/shell"

export enum Pause {
  Resume,
  Restart,
  Help,
  Quit,
}

export async function showHelp(): Promise<void> {
  clear(SHELL_PALETTE)
  paint(game.help)
  await dismiss()
}

export async function confirmDiscard(x?: number): Promise<boolean> {
  return (await choose(DISCARD_TITLE, DISCARD_MENU, 0, x)) > 0
}

/** Saves the game and runs the pause menu over it. Anything but `Restart` and `Quit` means resume. */
export async function pauseMenu(): Promise<Pause> {
  await saveGame()
  let item = Pause.Resume
  for (;;) {
    item = await chooseOver(PAUSE_TITLE, PAUSE_MENU, item)
    if (item === Pause.Help) await showHelp()
    else if (item === Pause.Restart) {
      game.draw(true)
      paint(SHADE)
      if (await confirmDiscard()) return item
    } else return item
    game.draw(true)
  }
}
