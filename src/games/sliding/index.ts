// The sliding puzzle: its keys, and how it is won.
import { Direction, opposite } from "../../engine/direction"
import { BUMP_SOUND } from "../../engine/engine.art"
import { isSnapshot } from "../../engine/fields"
import { Game, Outcome, Ranking } from "../../engine/game"
import { directionOf, held, Key, pressed } from "../../engine/input"
import { play } from "../../engine/sound"
import * as art from "./game.art"
import { eraseOptions, loadOptions, movesGap, optionItems, toggleOption } from "./options"
import { choosePhoto, syncPhoto } from "./photo"
import { gap, isSolved, moveGap, shuffle, snapshotTiles, syncTiles } from "./rules"
import { animate, draw, endSlide, previewing, setPreview, startSlide, stepsLeft } from "./view"

/** Holding A shows the whole picture. A move ends that, so that none is made unseen. */
function updatePreview(): void {
  const isMove = (pressed & Key.Pad) !== 0
  const keysThatShow = previewing ? held : pressed
  const wanted = (keysThatShow & Key.A) !== 0 && !isMove
  if (wanted !== previewing) setPreview(wanted)
}

function tryMove(way: Direction): Outcome {
  const cell = gap
  endSlide()
  // A tile that goes one way takes the gap the other.
  const moved = moveGap(movesGap ? way : opposite(way))
  if (!moved) {
    play(BUMP_SOUND)
    return Outcome.Playing
  }
  if (isSolved()) {
    setPreview(true)
    return Outcome.Won
  }
  startSlide(cell)
  play(art.SLIDE_SOUND)
  return Outcome.Moved
}

function step(): Outcome {
  if (stepsLeft > 0) animate()
  if (held === 0 && !previewing) return Outcome.Playing
  updatePreview()
  let outcome = Outcome.Playing
  // Two keys that went down at the very same time are two moves.
  let keys = pressed & Key.Pad
  while (keys !== 0 && outcome !== Outcome.Won) {
    const way = directionOf(keys)
    keys &= ~(1 << way)
    const result = tryMove(way)
    if (result !== Outcome.Playing) outcome = result
  }
  return outcome
}

function sync(): void {
  if (isSnapshot) return snapshotTiles()
  syncPhoto()
  syncTiles()
}

export const game: Game = {
  id: "sliding",
  version: 1,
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
  start: shuffle,
  sync,
  step,
  draw: draw,
}
