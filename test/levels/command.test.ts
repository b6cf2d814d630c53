import assert from "node:assert/strict"
import { writeFileSync } from "node:fs"
import { join } from "node:path"
import { test } from "node:test"
import { readCollection } from "../../tools/games/sokoban/levels/read.ts"
import { cli, refuses, scratch, succeeds } from "../support/cli.ts"
import { A, B, HALL } from "./samples.ts"

function file(text) {
  const path = join(scratch(), "mine.xsb")
  writeFileSync(path, text)
  return path
}

const OPEN = "#####\n#@$.\n#####"

test("--json prints only the levels, with problems and the solver's report on stderr", async () => {
  const { code, stdout, stderr } = await cli([
    "levels",
    file(`${A}\nAuthor: Ann\n\n${OPEN}`),
    "--json",
    "--solve",
  ])
  assert.equal(code, 0)
  assert.deepEqual(JSON.parse(stdout), [{ title: "1", author: "Ann", rows: HALL }])
  assert.match(stderr, /mine\.xsb:6: level "2" skipped: its wall is open.*\n.*solved in 2 pushes/)
})

test("--solve reports each level, and --out keeps the solutions", async () => {
  const out = join(scratch(), "solved.xsb")
  const stdout = await succeeds([
    "levels",
    file(`${B}\n\n#####\n#@.$#\n#####`),
    "--solve",
    "--seconds",
    "60",
    "--out",
    out,
  ])
  assert.match(stdout, /mine: 2 usable levels/)
  assert.match(stdout, /1: solved in 2 pushes, 4 moves\n.*2: no solution\n.*1 solved, 1 no solution/)
  const { title, levels } = readCollection(out)
  assert.deepEqual([title, ...levels.map(level => level.solution)], ["mine", "RurD", undefined])
})

test("bad files and options get a clear error", async () => {
  const good = file(A)
  await refuses(["levels", "absent.xsb"], /absent\.xsb: cannot read it: no such file/)
  await refuses(["levels", file(OPEN), "--json"], /xsb:1: .*wall is open.*\n.*no usable level/)
  await refuses(["levels", file(A.padEnd(10_200_000))], /10\.2 MB, and the limit is 10 MB/)
  await refuses(["levels", good, "--out", good], /writing over the input/)
})

test("--range writes a part of a file that is too long for an image, as the build advises", async () => {
  const [big, out] = [file(`${A}\n\n`.repeat(1002)), join(scratch(), "part\x1b.xsb")]
  await refuses(["build", "--levels", big], /1000 that an image holds\.\n.*levels FILE --range 1-937 --out/)
  const said = await succeeds(["levels", big, "--range", "1001-2000", "--out", out])
  assert.match(said, /^1002 +1002 [^]*whole file has 1,002 usable levels\.\nWrote .*part\\u001b\.xsb/m)
  assert.deepEqual(
    readCollection(out).levels.map(level => level.title),
    ["1001", "1002"],
  )
  await refuses(["levels", file(A), "--range", "2-"], /starts at 2, but it has 1 usable level/)
  await refuses(["levels", file(A), "--range", "2-1\x07"], /'2-1\\u0007' is invalid\. Give level numbers/)
})

test("levels keep their file's numbers past a skipped one, and through --range and --out", async () => {
  const boards = [A, "#####\n# $.#\n#####", A, A, A]
  const titles = ["First", "Broken", "Third", "Level 40", "Fifth"]
  const whole = file(boards.map((board, i) => `${board}\nTitle: ${titles[i]}`).join("\n\n"))
  const numbers = path => readCollection(path).levels.map(({ number, title }) => `${number} ${title}`)
  assert.deepEqual(numbers(whole), ["1 First", "3 Third", "40 Level 40", "5 Fifth"])
  const out = join(scratch(), "part.xsb")
  await succeeds(["levels", whole, "--range", "2-", "--out", out])
  assert.deepEqual(numbers(out), numbers(whole).slice(1))
})
