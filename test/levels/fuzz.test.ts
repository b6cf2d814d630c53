import assert from "node:assert/strict"
import { test } from "node:test"
import { UserError } from "../../tools/terminal/errors.ts"
import { analyse, replay } from "../../tools/games/sokoban/levels/level.ts"
import { formatCollection } from "../../tools/games/sokoban/levels/write.ts"
import { seededRandom } from "../../tools/virtual/random.ts"
import { A, B, BEND, HALL, parse, slc } from "./samples.ts"

const SAMPLES = [
  `; Set\n; 1\n\n${A}\n\n; 2\n\n${B}\n`,
  `Title: Set\n\n${A}\nTitle: One\nSolution\n2R\nComment:\nHi\nComment-End:\n\n${B}\nAuthor: Bo\nSolution: RurD`,
  "2(3#)|#@$-.#|6#\n5#|#3-#|#@$-#|3#.#|2-3#",
  slc(HALL, BEND),
]
const PIECES = [
  ...'#@+$*. -_|()09\n\n\t;:<>&"/pB\0\x1bé😀',
  "99999999999",
  "Title:",
  "Solution\n",
  "<L>",
  "\n\n",
]

test("a damaged file gives sound levels that survive being written, or a clear error", () => {
  const random = seededRandom(1)
  const below = count => Math.floor(random() * count)
  const seen = { read: 0, refused: 0 }
  for (let round = 0; round < 6000; round++) {
    let text = SAMPLES[round % SAMPLES.length]
    for (let edits = 1 + below(5); edits--;) {
      const [at, from] = [below(text.length), below(text.length)]
      const piece = ["", PIECES[below(PIECES.length)], text.slice(from, from + below(20))][below(3)]
      text = text.slice(0, at) + piece + text.slice(at + below(3))
    }
    let collection
    try {
      collection = parse(text)
    } catch (error) {
      assert.ok(error instanceof UserError, `${JSON.stringify(text)}: ${error.stack}`)
      assert.match(error.message, /^my levels\.txt:/)
      seen.refused++
      continue
    }
    seen.read++
    for (const problem of collection.problems)
      assert.match(problem, /^my levels\.txt:\d+: \P{Cc}+ skipped: \P{Cc}+$/u)
    for (const { title, author, rows, solution } of collection.levels) {
      assert.doesNotMatch(title + author, /\p{Cc}/u)
      assert.match(rows.join(""), /^[#@+$*. ]+$/)
      assert.ok(analyse(rows).balls.length)
      if (solution) assert.ok(replay(rows, solution).solved)
    }
    const essence = ({ levels }) =>
      levels.map(({ number, title, rows, solution }) => [number, title, analyse(rows), solution])
    assert.deepEqual(essence(parse(formatCollection(collection))), essence(collection), JSON.stringify(text))
  }
  assert.ok(seen.read > 1000 && seen.refused > 1000, JSON.stringify(seen))
})

test("run-length bombs are skipped as too big", () => {
  for (const bomb of ["99999999999999999999#|#@$.#", "999(999(999(999(#@|))))", "40000(#|)#@"])
    assert.match(parse(`${A}\n\n${bomb}`).problems[0], /too big/)
})

// Quadratic work on any of these would outlast the runner's time limit.
test("a megabyte of one thing is refused", () => {
  for (const unit of ["#", " ", "-", "9", "(", "#|", "a", "\n", "#\n", "1 ", ";", "Comment:\n", "Solution\n"])
    assert.throws(() => parse(`#${unit.repeat(1e6 / unit.length)}!`), /no usable level/)
  for (const unit of ["<a>", "<a/>", "&", " ", "<!--", "<!DOCTYPE a ["])
    assert.throws(
      () => parse(`<?xml version="1.0"?><SokobanLevels>${unit.repeat(1e6 / unit.length)}`),
      UserError,
    )
})
