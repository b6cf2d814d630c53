// Draws the screen: the board's surround, its animation and the HUD.
import { clear, Colour, paint, readout, rect } from "../../engine/canvas"
import { HEIGHT, WIDTH } from "../../engine/changes"
import { hudChanged, isHudDue } from "../../engine/hud"
import { best, mode, score } from "../../engine/session"
import { animate, drawBoard, settle, Stage, stage } from "./animation"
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
  settle()
  rect(HUD_LEFT, 0, WIDTH - HUD_LEFT, HEIGHT, Colour.Night)
}

export function draw(all: boolean): void {
  if (all) {
    clear(mode === Mode.Classic ? CLASSIC_PALETTE : art.STANDARD_PALETTE)
    paint(art.SCREEN)
    drawBoard()
  }
  // Points count when the tiles have met.
  const areTilesMoving = stage === Stage.Slide || stage === Stage.Sweep
  if (stage !== Stage.Rest) animate()
  if (areTilesMoving || !isHudDue(score + best)) return
  if (hudChanged(HudSlot.Score, score)) readout(score, HUD_X, 24)
  if (hudChanged(HudSlot.Best, best)) readout(best, HUD_X, 52)
  if (!hasWon) return
  const hint = canEnd() ? art.END_HINT : art.NO_END_HINT
  if (hudChanged(HudSlot.EndHint, hint)) paint(hint)
}
