// The order of docs/reference.md.

/** What a first game needs: a purpose, and the name that serves it. */
export const FIRST_TEN: [purpose: string, name: string][] = [
  ["Be a game: start, step, draw and save", "Game"],
  ["Read the keys: `(held & Key.Left) !== 0`, or `pressed` for a new press", "held"],
  ["Start a picture afresh", "clear"],
  ["Draw a rectangle", "fill"],
  ["Draw a picture from the art file", "paint"],
  ["Write words or a number", "text"],
  ["Play a sound", "play"],
  ["Roll a die", "random"],
  ["Keep the score", "setScore"],
  ["Save a number", "field"],
]

/** Modules by subject. One that is not listed goes under `OTHER_SUBJECT`, at the end. */
export const SUBJECTS: [title: string, modules: string[]][] = [
  ["Every game", ["game", "input", "canvas", "sound", "random", "session", "fields"]],
  ["Sprites, maps and movement", ["sprites", "map", "overlap", "angles", "direction"]],
  ["Menus and text", ["menu", "format", "loop"]],
  ["Keeping more", ["records", "saves"]],
  ["Drawing less", ["changes", "hud"]],
  ["Unit tests", ["testing"]],
]

export const OTHER_SUBJECT = "More"
