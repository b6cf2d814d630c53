// Draws the screen, and the piece and its ghost.
import { Image } from "@devicescript/graphics"
import { clear, Colour, drawMask, isBackdrop } from "../../engine/canvas"
import { mark } from "../../engine/changes"
import { isHudHurried } from "../../engine/hud"
import { FIRST_CLASSIC_SPRITE, STRIDE } from "../../generated/pieces"
import { isClearing } from "./clear"
import * as art from "./game.art"
import { drawHud, drawHudBoxes } from "./hud"
import { showsGhost } from "./options"
import { at, room, shape } from "./piece"
import { lockedAt, lockedShape } from "./rules"
import { loadSprite, Sprite } from "./sprite"
import { drawClear, drawStack, FIRST_PIECE_COLOUR, growStack, isClassic, left, size } from "./stack-view"
import { LEFT, pieceOf, rowOf, TOP } from "./well"

/** The rows of the tallest piece's box. */
const BOX_ROWS = 4
const NOT_DRAWN = 0
const NO_SHAPE = -1

/** The sprite that was loaded last, and its colour. */
let sprite: Sprite
let colour = 0

// What is on the canvas. The piece and its ghost are each at a cell of the well, or `NOT_DRAWN`.
let shownShape = NO_SHAPE
let shownSprite: Sprite
let shownAt = NOT_DRAWN
let ghostSprite: Sprite
let ghostAt = NOT_DRAWN
/** Once the game is over, no piece is drawn over the stack. */
let hasEnded = false
let hasJustLocked = false

function drawAt(cell: number, bounds: Sprite, mask: Image, ink: number, gloss?: Image): void {
  const x = left + ((cell % STRIDE) - LEFT) * size + bounds.x
  const y = (rowOf(cell) - TOP) * size + bounds.y
  drawMask(mask, x, y, ink)
  if (gloss) drawMask(gloss, x, y, art.GLOSS)
  // With the gap between cells, the marks of an I before and after a move touch, and are sent as one.
  mark(x, y, bounds.width + 1, bounds.height + 1)
}

function erasePiece(): void {
  if (shownAt !== NOT_DRAWN) drawAt(shownAt, shownSprite, shownSprite.body, art.WELL)
  shownAt = NOT_DRAWN
}

function eraseGhost(): void {
  if (ghostAt !== NOT_DRAWN) drawAt(ghostAt, ghostSprite, ghostSprite.outline, art.WELL)
  ghostAt = NOT_DRAWN
}

function useShape(newShape: number): void {
  if (newShape === shownShape) return
  shownShape = newShape
  sprite = loadSprite(isClassic ? FIRST_CLASSIC_SPRITE + newShape : newShape)
  colour = isClassic ? art.PIECE_T : FIRST_PIECE_COLOUR + pieceOf(newShape)
}

/** A late frame may run several steps, so this draws as soon as the piece has locked. */
export function showLock(): void {
  hasJustLocked = true
  useShape(lockedShape)
  erasePiece()
  // A ghost where the piece lands is painted over anyway.
  if (ghostAt === lockedAt && ghostSprite === sprite) ghostAt = NOT_DRAWN
  eraseGhost()
  if (isClassic) drawAt(lockedAt, sprite, sprite.body, art.SETTLED)
  else drawAt(lockedAt, sprite, sprite.body, colour, sprite.gloss)
  growStack(rowOf(lockedAt))
}

export function showEnd(): void {
  hasEnded = true
}

/** The result is whether the ghost has moved. */
function drawGhost(): boolean {
  const landing = at + room * STRIDE
  const hasMoved = landing !== ghostAt || sprite !== ghostSprite
  // Where piece and ghost overlap, erasing the piece must come first. Apart, erasing it later makes two rectangles.
  const mayOverlap = Math.min(ghostAt, landing) - shownAt < BOX_ROWS * STRIDE
  if (!hasMoved && !mayOverlap) return false
  if (mayOverlap) erasePiece()
  if (hasMoved) eraseGhost()
  ghostAt = landing
  ghostSprite = sprite
  if (room > 0) drawAt(landing, sprite, sprite.outline, Colour.Grey)
  return hasMoved
}

/** The result is whether its ghost has moved too. */
function drawPiece(): boolean {
  useShape(shape)
  const hasGhostMoved = showsGhost && !isClassic && drawGhost()
  erasePiece()
  shownAt = at
  shownSprite = sprite
  drawAt(at, sprite, sprite.body, colour, sprite.gloss)
  return hasGhostMoved
}

function drawScreen(): void {
  clear(art.PALETTE)
  if (!isBackdrop) drawHudBoxes()
  drawStack()
  shownShape = NO_SHAPE
  shownAt = NOT_DRAWN
  ghostAt = NOT_DRAWN
  hasEnded = false
}

export function draw(all: boolean): void {
  if (all) drawScreen()
  // A frame that shows a lock is full, so the next piece waits for the one after. The HUD waits for a moving ghost.
  const mayWait = !isHudHurried()
  const isFull = hasJustLocked && mayWait
  hasJustLocked = false
  if (isFull) return
  const hasMoved = at !== shownAt || shape !== shownShape
  if (isClearing) drawClear()
  else if (hasMoved && !hasEnded && drawPiece() && mayWait) return
  if (!isBackdrop) drawHud()
}
