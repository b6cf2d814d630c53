// Draws the level in play, and its HUD.
import { Align, barCount, clear, Colour, paint, rect, text } from "../../engine/canvas"
import { HEIGHT, WIDTH } from "../../engine/changes"
import { fillIn } from "../../engine/format"
import { isHudDue } from "../../engine/hud"
import { score } from "../../engine/session"
import * as art from "./game.art"
import { BAR_HEIGHT, followPlayer, HINTS_HEIGHT, isPaged, layOut } from "./layout"
import { drawCell, drawPage } from "./page"
import { facing, freed, frozen, level, player, pushes, stride } from "./rules"

enum HudSlot {
  Pushes,
  Moves,
}

const MOVES_X = 32
const PUSHES_X = 90
/** Three digits end just short of the save mark, which wipes what it covers. */
const PAR_X = 134
/** The bar has room for four digits of each count. */
const MOST_SHOWN = 9999
/** Keeps a change of pushes from cancelling a change of moves in the HUD's stamp. */
const PUSH_WEIGHT = 0x400
const HINTS_Y = 111

/** What stands in place of the hints, if it is not empty. */
let banner = ""
/** The pushes when the level was last drawn. */
let shownPushes = 0

export function setBanner(words: string): void {
  banner = words
}

function drawHints(): void {
  rect(0, HEIGHT - HINTS_HEIGHT, WIDTH, HINTS_HEIGHT, Colour.Night)
  if (banner !== "") return text(banner, 80, HINTS_Y, Colour.Gold, Align.Centre)
  text(fillIn(art.LEVEL, level.number), 4, HINTS_Y, Colour.Grey)
  paint(art.PLAY_HINTS)
  if (isPaged) paint(art.LOOK_HINT)
}

export function hideHud(): void {
  const hintsHeight = isPaged ? 2 * HINTS_HEIGHT : HINTS_HEIGHT
  rect(0, 0, WIDTH, BAR_HEIGHT, Colour.Night)
  rect(0, HEIGHT - hintsHeight, WIDTH, hintsHeight, Colour.Night)
}

export function drawScreen(): void {
  shownPushes = pushes
  clear(art.PALETTE)
  drawPage()
  paint(art.BAR)
  text(level.par > 0 ? level.par : art.NONE, PAR_X, 2, Colour.Gold)
  drawHints()
}

/** A move or its undoing changes up to three cells in a line. They are drawn at once, since a late frame may hold several moves. */
function showCellsAround(middle: number): void {
  if (isPaged && followPlayer()) return drawScreen()
  const step = stride(facing)
  drawCell(middle - step)
  drawCell(middle)
  if (pushes === shownPushes) return
  shownPushes = pushes
  drawCell(middle + step)
  for (const cell of frozen) drawCell(cell)
  for (const cell of freed) drawCell(cell)
}

export function showMove(): void {
  showCellsAround(player)
}

export function showUndo(): void {
  showCellsAround(player + stride(facing))
}

export function draw(all: boolean): void {
  if (all) {
    layOut()
    drawScreen()
  }
  if (!isHudDue(score + pushes * PUSH_WEIGHT)) return
  barCount(HudSlot.Pushes, Math.min(pushes, MOST_SHOWN), PUSHES_X)
  barCount(HudSlot.Moves, Math.min(score, MOST_SHOWN), MOVES_X)
}
