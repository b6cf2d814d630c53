// Draws the screen: the board's surround, its animation and the HUD.
import { clear, Colour, paint, readout, rect } from "../../engine/canvas"
import { HEIGHT, WIDTH } from "../../engine/changes"
import { hudChanged, isHudDue } from "../../engine/hud"
import { best, mode, score } from "../../engine/session"
import { HAS_2048_ANIMATION } from "../../generated/features"
import { animate, drawBoard, isAnimating, settle } from "./animation"
import { finishMarks } from "./cells"
import { CLASSIC_PALETTE } from "./faces.art"
import * as art from "./game.art"
import { canEnd, hasWon, Mode } from "./rules"

enum HudSlot {
  Score,
  Best,
  EndHint,
}

const HUD_LEFT = 114
const HUD_X = 137

export function hideHud(): void {
  if (isAnimating()) settle()
  finishMarks()
  rect(HUD_LEFT, 0, WIDTH - HUD_LEFT, HEIGHT, Colour.Night)
}

export function draw(all: boolean): void {
  if (all) {
    clear(mode === Mode.Classic ? CLASSIC_PALETTE : art.STANDARD_PALETTE)
    paint(art.SCREEN)
    drawBoard()
  }
  let isFrameFull = false
  if (HAS_2048_ANIMATION) isFrameFull = isAnimating() && animate()
  else if (isAnimating()) settle()
  finishMarks()
  if (isFrameFull || !isHudDue(score + best)) return
  if (hudChanged(HudSlot.Score, score)) readout(score, HUD_X, 24)
  if (hudChanged(HudSlot.Best, best)) readout(best, HUD_X, 52)
  if (!hasWon) return
  const hint = canEnd() ? art.END_HINT : art.NO_END_HINT
  if (hudChanged(HudSlot.EndHint, hint)) paint(hint)
}
