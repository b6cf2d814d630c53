import { Game, Outcome } from "../../engine/game"
import { directionOf, held, Key, pressed } from "../../engine/input"
import { play } from "../../engine/sound"
import { BUMP_SOUND } from "../../engine/engine.art"
import * as art from "./game.art"
import { eraseOptions, loadOptions, movesGap, optionItems, toggleOption } from "./options"
import { choosePhoto, syncPhoto } from "./photo"
import { gap, isSolved, moveGap, shuffle, syncTiles } from "./rules"
import { animate, draw, endSlide, previewing, setPreview, startSlide, stepsLeft } from "./view"

function step(): Outcome | void {
  if (stepsLeft) animate()
  if (!(held | +previewing)) return
  // A move ends a peek, so that none is made unseen.
  if (previewing ? pressed & Key.Pad || !(held & Key.A) : (pressed & (Key.A | Key.Pad)) === Key.A)
    setPreview(!previewing)
  let outcome = Outcome.Playing
  // Two keys that went down at the very same time are two moves.
  for (let keys = pressed & Key.Pad; keys; keys &= keys - 1) {
    const cell = gap
    endSlide()
    // A tile that goes one way takes the gap the other.
    if (!moveGap(directionOf(keys) ^ 1 ^ movesGap)) {
      play(BUMP_SOUND)
      continue
    }
    if (isSolved()) {
      setPreview(true)
      return Outcome.Won
    }
    startSlide(cell)
    play(art.SLIDE_SOUND)
    outcome = Outcome.Moved
  }
  return outcome
}

export const game: Game = {
  id: "sliding",
  version: 1,
  title: art.TITLE,
  icon: art.ICON,
  help: art.HELP,
  modes: art.MODES,
  rankings: hex`01 01 01`,
  open: loadOptions,
  erase: eraseOptions,
  options: optionItems,
  chooseOption: toggleOption,
  setUp: choosePhoto,
  start: shuffle,
  sync: () => {
    syncPhoto()
    syncTiles()
  },
  step,
  draw: draw,
}
