// The stages in which the canvas follows a move: the tiles slide, and then the new one sprouts and grows.
import { HAS_2048_ANIMATION } from "../../generated/features"
import { drawAllCells, drawChangedCells, drawSprout } from "./cells"
import { CELLS, newCell, SIDE } from "./rules"
import { drawSlide, endSlide, isSlideLate, isUndo, startSlide, waveSize } from "./slide"

/** What the next frame shows. */
export enum Stage {
  Rest,
  Slide,
  Sprout,
  Grow,
  /** In place of a slide that is late or cut short, the board as it is now sweeps over the old one, wave by wave. */
  Sweep,
}

export let stage = Stage.Rest

/** Starts on the move that has just been made or undone. */
export function startAnimation(isBackwards: boolean): void {
  const isBehind = stage !== Stage.Rest
  stage = Stage.Sweep
  if (isBehind) return
  if (HAS_2048_ANIMATION) {
    startSlide(isBackwards)
    stage = Stage.Slide
  }
}

/** Ends the animation, and draws what still differs from the board. */
export function settle(): void {
  if (HAS_2048_ANIMATION) endSlide()
  drawChangedCells(CELLS)
  stage = Stage.Rest
}

/** Ends the animation, and draws every cell of a cleared screen. */
export function drawBoard(): void {
  if (HAS_2048_ANIMATION) endSlide()
  drawAllCells()
  stage = Stage.Rest
}

/** Makes way for the next move. The rest of a slide is not drawn here, or quick presses would make frames grow. */
export function cutShort(): void {
  if (stage === Stage.Slide) stage = Stage.Sweep
  else if (stage !== Stage.Sweep) settle()
}

function sweep(): void {
  const room = SIDE - waveSize
  endSlide()
  if (drawChangedCells(room)) stage = Stage.Rest
}

function playStage(): void {
  if (stage === Stage.Slide && isSlideLate()) stage = Stage.Sweep
  if (stage === Stage.Slide) {
    const hasArrived = drawSlide()
    if (hasArrived) stage = isUndo ? Stage.Rest : Stage.Sprout
  } else if (stage === Stage.Sweep) {
    sweep()
  } else if (stage === Stage.Sprout) {
    drawSprout(newCell)
    stage = Stage.Grow
  } else {
    settle()
  }
}

/** Draws the next picture. */
export function animate(): void {
  if (HAS_2048_ANIMATION) playStage()
  else settle()
}
