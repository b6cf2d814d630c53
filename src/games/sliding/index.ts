// The sliding puzzle: its keys, and how it is won.
import { drawBackdrop } from "../../engine/canvas"
import { BUMP_SOUND, CURSOR_SOUND } from "../../engine/engine.art"
import { fillIn } from "../../engine/format"
import { Game, Outcome, Ranking } from "../../engine/game"
import { directionOf, held, Key, pressed, repeated } from "../../engine/input"
import { chooseOver } from "../../engine/menu"
import { saveGame } from "../../engine/saves"
import { score } from "../../engine/session"
import { play } from "../../engine/sound"
import * as art from "./game.art"
import { eraseOptions, loadOptions, movesGap, optionItems, steered, toggleOption } from "./options"
import { choosePhoto, syncPhoto } from "./photo"
import {
  cellCount,
  gap,
  isHinted,
  isSolved,
  moveGap,
  shuffle,
  syncPuzzle,
  tilesAtHome,
  undo,
  useHints,
} from "./rules"
import {
  animate,
  draw as drawView,
  endSlide,
  hideHud,
  previewing,
  setHints,
  setPreview,
  showsHints,
  startSlide,
  stepsLeft,
} from "./view"

/** A shorter press of A is a tap, which is for hints. */
const PEEK_STEPS = 10
const YES = 1

/** How long A has been down, or 0 if its press is spent. */
let stepsOfA = 0

function draw(all: boolean): void {
  // A press of A that a pause has cut short is no tap.
  if (all) stepsOfA = 0
  drawView(all)
}

/** A game's first hint costs its rank, so the player is asked. */
async function offerHints(): Promise<Outcome> {
  // The question may stand until the power goes, as the pause menu may.
  await saveGame()
  drawBackdrop(draw)
  const answer = await chooseOver(art.HINT_TITLE, art.HINT_MENU)
  if (answer === YES) useHints()
  setHints(isHinted)
  await saveGame()
  return Outcome.Redraw
}

/** Shows the whole picture while A is held. Gives true when it was only tapped. */
function followA(): boolean {
  if (pressed & Key.A) stepsOfA = 0
  else if (stepsOfA === 0) return false
  if (held & Key.A) {
    stepsOfA++
    if (stepsOfA === PEEK_STEPS) setPreview(true)
    return false
  }
  const isTap = !previewing
  endPeek()
  return isTap
}

function endPeek(): void {
  stepsOfA = 0
  if (previewing) setPreview(false)
}

/** Plays one key of the D-pad, or B. It ends a peek, so that no move is made unseen. */
function playKey(key: Key): Outcome {
  const cell = gap
  endPeek()
  endSlide()
  const moved = key === Key.B ? undo() : moveGap(steered(directionOf(key)))
  if (!moved) {
    play(BUMP_SOUND)
    return Outcome.Playing
  }
  if (isSolved()) {
    setPreview(true)
    return Outcome.Won
  }
  startSlide(cell)
  play(key === Key.B ? art.UNDO_SOUND : art.SLIDE_SOUND)
  return Outcome.Moved
}

async function step(): Promise<Outcome> {
  if (stepsLeft > 0) animate()
  if (held === 0 && stepsOfA === 0) return Outcome.Playing
  if (followA()) {
    if (!isHinted) return await offerHints()
    setHints(!showsHints)
    play(CURSOR_SOUND)
  }
  let outcome = Outcome.Playing
  // Two keys that went down at the very same time are two moves.
  let keys = (pressed & Key.Pad) | (repeated & Key.B)
  while (keys !== 0 && outcome !== Outcome.Won) {
    const lowestKey = keys & -keys
    keys ^= lowestKey
    const result = playKey(lowestKey)
    if (result !== Outcome.Playing) outcome = result
  }
  return outcome
}

function start(): void {
  shuffle()
  setHints(false)
}

function sync(): void {
  syncPhoto()
  syncPuzzle()
}

export const game: Game = {
  id: "sliding",
  version: 2,
  olderVersions: [1],
  title: art.TITLE,
  icon: art.ICON,
  help: () => (movesGap ? art.GAP_HELP : art.TILE_HELP),
  tune: art.TUNE,
  modes: art.MODES,
  rankings: [Ranking.FewestMoves, Ranking.FewestMoves, Ranking.FewestMoves],
  open: loadOptions,
  erase: eraseOptions,
  options: optionItems,
  chooseOption: toggleOption,
  setUp: choosePhoto,
  start,
  sync,
  step,
  draw,
  hideHud: hideHud,
  progress: () => fillIn(art.PROGRESS, tilesAtHome(), cellCount - 1),
  isRanked: () => !isHinted,
  result: () => (isHinted ? fillIn(art.HINTED_RESULT, score) : ""),
}
