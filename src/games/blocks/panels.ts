// The figures beside the well.
import { Align, Colour, fill, paint, readout, text } from "../../engine/canvas"
import { hudChanged, isHudDue } from "../../engine/hud"
import { lines as splitLines, timeText } from "../../engine/format"
import { STEPS_PER_SECOND } from "../../engine/loop"
import { best, clock, mode, score, toBeat } from "../../engine/session"
import * as art from "./game.art"
import { CLASSIC_PREVIEWS, PREVIEWS } from "../../generated/pieces"
import { PREVIEWED, queue } from "./queue"
import { held, holdUsed, spawns } from "./rules"
import { backToBack, feat, level, lines, Mode, SPRINT_LINES, streak } from "./scoring"
import { Piece } from "./well"

const LEFT_X = 24
const RIGHT_X = 136

enum Figure {
  Next,
  Hold,
  Feat,
  Combo,
  Lines,
  Pace,
  Score,
  Best,
}

function drawNext(first: number, count: number): void {
  fill(RIGHT_X - 12, 24, 24, count * 14, Colour.Slate)
  for (let i = 0; i < count; i++) paint(first + queue[i], RIGHT_X - 12, 24 + i * 14)
}

function caption(words: string, y: number, colour: Colour): void {
  fill(0, y, 48, 9, Colour.Night)
  if (words) text(words, LEFT_X, y, colour, Align.Centre)
}

function drawModern(): void {
  if (hudChanged(Figure.Next, queue.getAt(0, "u16") + (queue[2] << 16))) drawNext(PREVIEWS, PREVIEWED)
  if (hudChanged(Figure.Hold, held + holdUsed * 8)) {
    fill(LEFT_X - 12, 15, 24, 12, Colour.Slate)
    // A piece that cannot be swapped back yet is flat and grey.
    if (held !== Piece.None) paint(PREVIEWS + held, LEFT_X - 12, 15, holdUsed ? Colour.Grey : -1)
  }
  if (hudChanged(Figure.Feat, feat + backToBack * 4)) {
    caption(splitLines(art.FEATS)[feat], 31, Colour.Gold)
    caption(backToBack ? art.BACK_TO_BACK : "", 40, Colour.White)
  }
  if (hudChanged(Figure.Combo, streak >> 1 && streak))
    caption(streak > 1 ? art.COMBO + (streak - 1) : "", 103, Colour.Gold)
  if (mode === Mode.Sprint) {
    if (hudChanged(Figure.Lines, lines)) readout(lines + "/" + SPRINT_LINES, LEFT_X, 62)
    if (hudChanged(Figure.Pace, Math.idiv(clock, STEPS_PER_SECOND))) readout(timeText(clock), LEFT_X, 86)
  } else {
    if (hudChanged(Figure.Lines, lines)) readout(lines, LEFT_X, 62)
    if (hudChanged(Figure.Pace, level)) readout(level, LEFT_X, 86)
  }
}

export function drawPanels(): void {
  if (!isHudDue(score + lines + spawns + Math.idiv(clock, STEPS_PER_SECOND))) return
  if (mode === Mode.Classic) {
    if (hudChanged(Figure.Next, queue[0])) drawNext(CLASSIC_PREVIEWS, 1)
    if (hudChanged(Figure.Lines, lines)) readout(lines, RIGHT_X, 60)
  } else drawModern()
  if (hudChanged(Figure.Score, score)) readout(score, RIGHT_X, 84)
  if (mode !== Mode.Sprint) {
    if (hudChanged(Figure.Best, best)) readout(best, RIGHT_X, 108)
  } else if (hudChanged(Figure.Best, toBeat))
    readout(toBeat ? timeText(toBeat, true) : art.NO_BEST, RIGHT_X, 108)
}
