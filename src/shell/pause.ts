import { clear, dim, drawBackdrop, paint } from "../engine/canvas"
import { choose, chooseOver, dismiss } from "../engine/menu"
import { game } from "../engine/saves"
import { DISCARD_MENU, DISCARD_TITLE, PAUSE_MENU, PAUSE_TITLE, SHELL_PALETTE } from "./shell.art"

export enum Pause {
  Resume,
  Restart,
  Help,
  Quit,
  /** The game's own items start here. */
  Options,
}

export async function showHelp(): Promise<void> {
  clear(SHELL_PALETTE)
  paint(game.help)
  await dismiss()
}

export async function confirmDiscard(x?: number): Promise<boolean> {
  return (await choose(DISCARD_TITLE, DISCARD_MENU, 0, x)) > 0
}

/** Runs the pause menu over the game. Anything but `Restart` and `Quit` means resume. */
export async function pauseMenu(): Promise<Pause> {
  let item = Pause.Resume
  for (;;) {
    drawBackdrop(game.draw)
    const options = game.options?.()
    item = await chooseOver(PAUSE_TITLE, options ? PAUSE_MENU + "\n" + options : PAUSE_MENU, item)
    if (item >= Pause.Options) await game.chooseOption(item - Pause.Options)
    else if (item === Pause.Help) await showHelp()
    else if (item === Pause.Restart) {
      drawBackdrop(game.draw)
      dim()
      if (await confirmDiscard()) return item
    } else return item
  }
}
