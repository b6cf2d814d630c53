// Draws the screen: the board's surround, its animation and the HUD.
import { clear, paint, readout } from "../../engine/canvas"
import { hudChanged, isHudDue } from "../../engine/hud"
import { best, mode, score } from "../../engine/session"
import { animate, drawBoard, isAnimating } from "./animation"
import { finishMarks } from "./cells"
import { CLASSIC_PALETTE } from "./faces.art"
import * as art from "./game.art"
import { hasWon, Mode } from "./rules"

enum HudSlot {
  Score,
  Best,
}

const HUD_X = 137

export function draw(all: boolean): void {
  if (all) {
    clear(mode === Mode.Classic ? CLASSIC_PALETTE : art.STANDARD_PALETTE)
    paint(art.SCREEN)
    if (hasWon) paint(art.END_HINT)
    drawBoard()
  }
  const isFrameFull = isAnimating() && animate()
  finishMarks()
  if (isFrameFull || !isHudDue(score + best)) return
  if (hudChanged(HudSlot.Score, score)) readout(score, HUD_X, 24)
  if (hudChanged(HudSlot.Best, best)) readout(best, HUD_X, 52)
}
