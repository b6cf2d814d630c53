import assert from "node:assert/strict"
import { writeFileSync } from "node:fs"
import { join } from "node:path"
import { test } from "node:test"
import { readCollection } from "../../tools/games/sokoban/levels/read.ts"
import { formatCollection } from "../../tools/games/sokoban/levels/write.ts"
import { scratch } from "../support/cli.ts"
import { A, B, BEND, HALL, parse, room, rowsOf, slc } from "./samples.ts"

for (const [name, text] of Object.entries({
  "no final newline": `${A}\n\n${B}`,
  "dashes and underscores": `${A.replaceAll(" ", "-")}\n\n${B.replaceAll(" ", "_")}\n`,
  "no-break spaces": `${A}\n\n${B}`.replaceAll(" ", "\u00a0"),
  "indents and trailing blanks": `${A}\n\n${B}`.replace(/^.*$/gm, "\t $&  "),
  "the .sok letters": `${A}\n\n${B}`.replaceAll("@", "p").replaceAll("$", "b"),
  "run-length rows": "6#\n#@$-.#\n6#\n\n5#|#3-#|\n#@$-#|3#.#|2-3#|",
  "one board a line": "2(3#)|#@$-.#|6#\n5#|#3-#|#@$-#|3#.#|2-3#",
  "ruled lines": `-----\n${A}\n-----\n${B}\n...`,
  "prose and banners": `########\n# Mine #\n########\n\nPush the $ to the #1 spot.\n${A}\n# next\n${B}\nThe end.`,
  "comments after rows": `${A} ; easy\n;\n${B}`,
  "a board inside a comment": `${A}\nComment:\n#####\n#@$.#\n#####\nComment-End:\n${B}\n\x1a`,
  XML: slc(HALL, BEND),
}))
  test(`boards with ${name}`, () => {
    const collection = parse(text)
    assert.deepEqual([rowsOf(collection), collection.problems], [[HALL, BEND], []])
  })

test("counts above 9 and nested groups", () => {
  assert.deepEqual(rowsOf(parse("13#|#@2(2(-)$.)2-#|13#")), [
    ["#".repeat(13), "#@  $.  $.  #", "#".repeat(13)],
  ])
})

test("decoration and floor-only rows stay in the rows", () => {
  const rows = ["# * #", "", ...HALL, "", "###", "#*#", "###"]
  const texts = ["------", "______", "      "].map(floor => rows.map(row => row || floor).join("\n"))
  for (const text of [...texts, slc(rows), formatCollection(parse(slc(rows)))])
    assert.deepEqual(rowsOf(parse(text)), [rows])
})

for (const [text, expected] of [
  [`${A}\n\n${B}`, "my levels/: 1/ 2/"],
  [`; Set\n; Author: Ann\n;\n; 7\n\n${A}\n\n; 8\n; A tricky one\n\n${B}`, "Set/Ann: 7/Ann 8/Ann"],
  [`; Set\n\n${A}\n\n; 7\n\n${B}\n\n; 8\n`, "Set/: 7/ 8/"],
  [`Set\n\n${A}\n; One\n\n${B}\n; Two`, "Set/: One/ Two/"],
  [`One\n${A}\nTwo\n${B}`, "my levels/: One/ Two/"],
  [`${A}\nOne\n${B}\nTwo`, "my levels/: One/ Two/"],
  [`Set\n\nOne\n\n${A}\n\nTwo\n\n${B}\n\nThanks`, "Set/: One/ Two/"],
  [`Level 7\n${A}\nThis one was first made for my niece.\n\n#8\n${B}`, "my levels/: Level 7/ 8/"],
  [
    `Title: Set\nAuthor: Ann\n\n${A}\nID: 5\nTitle: One\n\n${B}\nTitle: Two\nAuthor: Bo`,
    "Set/Ann: One/Ann Two/Bo",
  ],
  [`Title: Set\n\nTitle: One\nAuthor: Ann\n${A}\n\nTitle: Two\nAuthor: Bo\n${B}`, "Set/: One/Ann Two/Bo"],
  [`Title: One\n\n${A}\n\nTitle: Two\n\n${B}`, "my levels/: One/ Two/"],
  [`Title: Set\n\n${A}\n\n${B}`, "Set/: 1/ 2/"],
  [`Title: Set\nAuthor: Ann\n\n${A}`, "Set/Ann: 1/Ann"],
  [`Title: One\nAuthor: Ann\n${A}`, "my levels/Ann: One/Ann"],
  [
    `:: File format\nCollection: Set\n\nOne\n\n${A}\nAuthor: Ann\n\nTwo\n\n${B}\nAuthor: Bo`,
    "Set/: One/Ann Two/Bo",
  ],
  [`${A}\nTitle: \x07\x1b[31mRed \u202e<b>`, "my levels/: Red <b>/"],
  [slc(HALL, BEND).replace('"L2"', '"R&amp;D &#233;" Copyright="Bo"'), "Set/Zoë: L1/Zoë R&D é/Bo"],
])
  test(`credits of ${JSON.stringify(text.replace(A, "A").replace(B, "B").slice(0, 70))}`, () => {
    const { title, author, levels } = parse(text)
    assert.equal(
      `${title}/${author}: ${levels.map(level => `${level.title}/${level.author}`).join(" ")}`,
      expected,
    )
  })

test("every encoding and line ending gives the same collection", () => {
  const path = join(scratch(), "levels.dat")
  for (const text of [`Title: Café\nAuthor: Zoë\n\n${A}\nTitle: Één\n`, slc(HALL)]) {
    const windows = text.replaceAll("\n", "\r\n")
    for (const bytes of [
      Buffer.from(`\ufeff${windows}`),
      Buffer.from(text.replaceAll("\n", "\r"), "latin1"),
      Buffer.from(`\ufeff${windows}`, "utf16le"),
      Buffer.from(`\ufeff${windows}`, "utf16le").swap16(),
      Buffer.from(text, "utf16le"),
    ]) {
      writeFileSync(path, bytes)
      assert.deepEqual(readCollection(path), parse(text))
    }
  }
})

test("a solution is kept only if it wins, with its pushes in capitals", () => {
  const solutionOf = text => parse(`${B}\n${text}`).levels[0].solution
  for (const text of [
    "Solution: rurd",
    "\nSolution/Moves\n\nRU\nRD\n",
    "Solution 4/2\nlll\n\nSolution\nRurD",
  ])
    assert.equal(solutionOf(text), "RurD")
  assert.equal(solutionOf("Solution (by Ann)\n2(ud)Rurd"), "ududRurD")
  assert.equal(solutionOf("Snapshot\nRurD"), undefined)
  for (const [moves, cause] of [
    ["RR", "move 2 is not possible"],
    ["R", "it does not win"],
    ["9999(9999(ud))", "it has more than 50,000 moves"],
  ]) {
    const { levels, problems } = parse(`${B}\nSolution\n${moves}`)
    assert.deepEqual(
      [levels[0].solution, problems],
      [undefined, [`my levels.txt:6: solution of level "1" skipped: ${cause}`]],
    )
  }
})

test("a broken level is named with its line and cause, and the rest load", () => {
  const text = [A, A.replace("@", " "), A.replace(" ", "x"), "3(#|#@$.#|5#", room(60, 3).join("\n"), B].join(
    "\n\n",
  )
  const { levels, problems } = parse(text)
  assert.deepEqual(
    levels.map(({ title, line }) => [title, line]),
    [
      ["1", 1],
      ["6", 19],
    ],
  )
  assert.deepEqual(problems, [
    'my levels.txt:5: level "2" skipped: it has no player (@)',
    'my levels.txt:9: level "3" skipped: "x" at row 2, column 4 is no part of a board',
    'my levels.txt:13: level "4" skipped: its run-length code has an unmatched bracket or a count of nothing',
    'my levels.txt:15: level "5" skipped: it is too big: 60x3, and the limit is 50x50',
  ])
  assert.match(
    parse(`\n${slc(HALL, ["#@$."])}`).problems[0],
    /^my levels.txt:11: level "L2" skipped: its wall is open/,
  )
})

test("malformed XML is refused with its line", () => {
  assert.throws(() => parse(slc(HALL).replace("</Level>", "</Lvl>")), /txt:9: it is not well-formed XML/)
})

test("XML entities that a file declares are never expanded", () => {
  const secret = join(scratch(), "secret")
  writeFileSync(secret, "leaked")
  const doctype = `<!DOCTYPE SokobanLevels SYSTEM "absent.dtd" [<!ENTITY a SYSTEM "${secret}"><!ENTITY b "&a;&a;">]>`
  assert.equal(parse(slc(HALL).replace("\n", doctype).replace(">Set<", ">&a;&b;<")).title, "&a;&b;")
})

test("a file may hold more levels than an image", () => {
  for (const text of [`${A}\n\n`.repeat(1001), slc(...Array(1001).fill(HALL))])
    assert.equal(parse(text).levels.length, 1001)
})

test("a bare ampersand is text, beside references and CDATA", () => {
  const title = "<Title>Nuts & bolts &amp; R&D &#233; <![CDATA[a & b]]></Title>"
  const text = slc(HALL)
    .replace(/<Title>.*<\/Title>/, title)
    .replace('"L1"', '"Q&A"')
  assert.deepEqual([parse(text).title, parse(text).levels[0].title], ["Nuts & bolts & R&D é a & b", "Q&A"])
})

test("a heading between hashes is a title, not a wall", () => {
  for (const titles of [
    ["1", "2"],
    ["A", "C"],
    ["1.1", "1.2"],
    ["Level 1", "Level 2"],
    ["#1", "#2"],
  ])
    for (const marks of ["#", "###"]) {
      const [one, two] = titles.map(title => `${marks} ${title} ${marks}`)
      const collection = parse(`## Pack ##\n\n${one}\n${A}\n\n${two}\n${B}`)
      assert.deepEqual([rowsOf(collection), collection.problems], [[HALL, BEND], []], one)
      assert.deepEqual(
        [collection.title, ...collection.levels.map(level => level.title)],
        ["Pack", ...titles],
      )
    }
  assert.deepEqual(rowsOf(parse(`## 1\n${A}\n## 2\n${B}`)), [HALL, BEND])
})
