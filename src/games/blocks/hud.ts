// The HUD: the previews and numbers in the boxes beside the well.
import { Align, Colour, fill, paint, readout, READOUT_RISE, stamp, text } from "../../engine/canvas"
import { fillIn, lines as splitLines, timeText } from "../../engine/format"
import { hudChanged, isHudDue } from "../../engine/hud"
import { STEPS_PER_SECOND } from "../../engine/loop"
import { best, clock, mode, score, toBeat } from "../../engine/session"
import {
  FIRST_CLASSIC_PREVIEW,
  FIRST_PREVIEW,
  Piece,
  PREVIEW_HEIGHT,
  PREVIEW_WIDTH,
} from "../../generated/pieces"
import * as art from "./game.art"
import { garbageLeft } from "./garbage"
import { Mode } from "./modes"
import { spawns } from "./piece"
import { PREVIEWED, queue } from "./queue"
import { held, isHoldUsed } from "./rules"
import { feat, isBackToBack, level, lines, streak } from "./scoring"
import { clockText, isRace, linesText } from "./summary"

enum Slot {
  Hold,
  Feat,
  BackToBack,
  Combo,
  /** The lines cleared, or in Dig the rows left. */
  Lines,
  /** A Marathon's level, or the time. */
  Pace,
  Score,
  Best,
  /** The first of the pieces to come, which have one each. */
  Next,
}

// The left column, by its centre.
const LEFT_X = 24
const HOLD_Y = 15
const FEAT_Y = 32
const BACK_TO_BACK_Y = 41
const LINES_Y = 62
const PACE_Y = 86
const COMBO_Y = 103
const CAPTION_HEIGHT = 9

// The right column.
const RIGHT_X = 136
const NEXT_Y = 24
const NEXT_SPACING = 14
const CLASSIC_LINES_Y = 60
const SCORE_Y = 84
const BEST_Y = 108

/** Added to a slot's value to tell a second state of the same piece from the first. */
const VARIANT = 8

/** `ink` makes the piece flat. */
function drawPreview(piece: Piece, centre: number, y: number, ink?: number): void {
  const x = centre - PREVIEW_WIDTH / 2
  const firstPicture = mode === Mode.Classic ? FIRST_CLASSIC_PREVIEW : FIRST_PREVIEW
  fill(x, y, PREVIEW_WIDTH, PREVIEW_HEIGHT, Colour.Slate)
  if (piece !== Piece.None) stamp(firstPicture + piece, x, y, ink)
}

function drawCaption(words: string, y: number, colour: Colour): void {
  fill(0, y - READOUT_RISE, 2 * LEFT_X, CAPTION_HEIGHT, Colour.Night)
  if (words !== "") text(words, LEFT_X, y, colour, Align.Centre)
}

function drawBonuses(): void {
  if (hudChanged(Slot.Feat, feat)) drawCaption(splitLines(art.FEATS)[feat], FEAT_Y, Colour.Gold)
  if (hudChanged(Slot.BackToBack, isBackToBack ? 1 : 0))
    drawCaption(isBackToBack ? art.BACK_TO_BACK : "", BACK_TO_BACK_Y, Colour.White)
  const combo = streak > 1 ? streak - 1 : 0
  if (hudChanged(Slot.Combo, combo))
    drawCaption(combo > 0 ? fillIn(art.COMBO, combo) : "", COMBO_Y, Colour.Gold)
}

function drawModern(seconds: number): void {
  // A piece that cannot be swapped back yet is flat and grey.
  if (hudChanged(Slot.Hold, isHoldUsed ? held + VARIANT : held))
    drawPreview(held, LEFT_X, HOLD_Y, isHoldUsed ? Colour.Grey : undefined)
  drawBonuses()
  if (hudChanged(Slot.Lines, lines)) readout(mode === Mode.Dig ? garbageLeft() : linesText(), LEFT_X, LINES_Y)
  const showsLevel = mode === Mode.Marathon
  if (hudChanged(Slot.Pace, showsLevel ? level : seconds))
    readout(showsLevel ? level : clockText(), LEFT_X, PACE_Y)
}

function bestText(): string | number {
  if (!isRace()) return best
  return toBeat > 0 ? timeText(toBeat, true) : art.NO_BEST
}

/** The boxes and their labels. */
export function drawHudBoxes(): void {
  if (mode === Mode.Classic) return paint(art.CLASSIC_SCREEN)
  paint(art.SCREEN)
  paint(mode === Mode.Dig ? art.DIG_LABEL : art.LINES_LABEL)
  paint(mode === Mode.Marathon ? art.LEVEL_LABEL : art.TIME_LABEL)
}

export function drawHud(): void {
  const seconds = Math.idiv(clock, STEPS_PER_SECOND)
  if (!isHudDue(score + lines + spawns + seconds)) return
  const isClassic = mode === Mode.Classic
  const previews = isClassic ? 1 : PREVIEWED
  for (let i = 0; i < previews; i++) {
    if (hudChanged(Slot.Next + i, queue[i])) drawPreview(queue[i], RIGHT_X, NEXT_Y + i * NEXT_SPACING)
  }
  if (!isClassic) drawModern(seconds)
  else if (hudChanged(Slot.Lines, lines)) readout(lines, RIGHT_X, CLASSIC_LINES_Y)
  if (hudChanged(Slot.Score, score)) readout(score, RIGHT_X, SCORE_Y)
  if (hudChanged(Slot.Best, isRace() ? toBeat : best)) readout(bestText(), RIGHT_X, BEST_Y)
}
