import assert from "node:assert/strict"
import { mkdirSync, readFileSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { test } from "node:test"
import { boardIds } from "../../tools/project/boards/boards.ts"
import { parseBoard } from "../../tools/project/boards/parse.ts"
import { buildFirmware } from "../../tools/compile/build.ts"
import { decodeText } from "../../tools/files.ts"
import { ROOT } from "../../tools/paths.ts"
import { scratch, succeeds } from "../support/cli.ts"
import { firmwareFor, Player, switchOn } from "../support/player.ts"

const DEVKIT = readFileSync(join(ROOT, "boards", "devkit_st7735.board.json"), "utf8")
const parse = text => parseBoard("mine", text, "mine.board.json")

test("boards lists all five", async () => {
  const ids = (await succeeds(["boards"])).match(/^[a-z]\w+/gm)
  assert.deepEqual(ids, ["c3_st7735", "devkit_st7735", "odroid_go", "s3_st7789", "xiaomiao"])
})

for (const board of boardIds())
  test(`${board} leaves at least 2,048 code bytes`, async () => {
    assert.ok((await firmwareFor(board)).sizes.codeLeft >= 2048)
  })

for (const [from, to, message] of [
  ['"BTN_B": 33', '"BTN_B": 32', /mine.board.json:\d+:5: GPIO 32 is used twice, by BTN_A and by BTN_B/],
  ['"LCD_DC": 27', '"LCD_DC": 35', /LCD_DC is an output, but GPIO 35 is input-only/],
  ['"BTN_A": 32', '"BTN_A": 34', /BTN_A is on GPIO 34, which has no pull-up/],
  ['"BTN_A": 32', '"BTN_A": 7', /BTN_A is on GPIO 7, which an ESP32 lacks or keeps/],
  ['"BTN_A": 32', '"BTN_A": "32"', /BTN_A must be a GPIO number/],
  ['"BTN_MENU"', '"BUTTON_MENU"', /BUTTON_MENU is longer than 10 characters/],
  ['"BTN_MENU"', '"BTN_START"', /BTN_START is not a label/],
  ['"BTN_MENU"', '"BTN_A"', /BTN_A is given twice/],
  ['"BTN_MENU"', '"SD_CS"', /SD_CS must be high from boot/],
  ['"BTN_MENU"', '"JOY_X"', /JOY_X needs an analog input/],
  ['"LCD_CS": 5,', "", /the pin LCD_CS is missing/],
  ['"BTN_UP": 18,', "", /the pin BTN_UP is missing/],
  ['"LCD_CS": 5,', '"LCD_CS": 5', /mine.board.json:11:5: not valid JSON: comma expected/],
  ['"BTN_MENU"', '"A\\u001b\\n"', /A\\u001b\\u000a is not a label/],
  ['"pins"', '"$services": [{ "service": "button", "name": "a()" }], "pins"', /"name" may hold only letters/],
  ['"pins"', '"$services": [{ "service": "button", "x": "*/" }], "pins"', /button may not hold/],
  ['"esp32"', '"esp8266"', /"archId" must be one of/],
  ['"st7735" }', '"st7735", "offsetX": 9 }', /from offset 9 reaches past the 160 pixels/],
])
  test(`a wrong board file: ${message.source}`, () =>
    assert.throws(() => parse(DEVKIT.replace(from, to)), message))

test("a board file reads the same with comments, a trailing comma, CRLF, a BOM or UTF-16", () => {
  const untidy = `\ufeff// mine\n${DEVKIT.replace('"BUZZER": 4', '"BUZZER": 4, /* piezo */')}`.replaceAll(
    "\n",
    "\r\n",
  )
  for (const encoding of ["utf8", "utf16le"])
    assert.deepEqual(parse(decodeText(Buffer.from(untidy, encoding))), parse(DEVKIT))
})

test("each setting in a board's entry rights a module that needs it", async () => {
  const entry = "src/boards/devkit_st7735.ts"
  const tuning = "tuning: Tuning.Bgr + Tuning.Inverted + Tuning.Turned + Tuning.OffsetX + 2 * Tuning.OffsetY"
  const tuned = await buildFirmware({
    edit: sources => sources.set(entry, sources.get(entry).replace("tuning: Tuning.None", tuning)),
  })
  const panel = { controller: "st7735", bgr: true, inverted: true, turned: true, offsetX: 1, offsetY: 2 }
  const wiring = { ...tuned.board.wiring, panel }
  const plain = (await switchOn()).handheld.picture()
  assert.deepEqual(new Player(tuned, { wiring }).handheld.picture(), plain)
  assert.ok((await switchOn({ wiring })).handheld.showedNoise)
})

test("a word that is no JSON is placed by its line", () => {
  const line = DEVKIT.slice(0, DEVKIT.indexOf('"BTN_A"')).split("\n").length
  assert.throws(
    () => parse(DEVKIT.replace('"BTN_A": 32', '"BTN_A": GPIO32')),
    new RegExp(`:${line}:14: not valid JSON`),
  )
})

test("a fault is placed at its key, not at a comment that names it", () => {
  const text = `// "BTN_A" is on the right\n${DEVKIT.replace('"BTN_A": 32', '"BTN_A": 7')}`
  const line = text.slice(0, text.indexOf('"BTN_A": 7')).split("\n").length
  assert.throws(() => parse(text), new RegExp(`:${line}:5: BTN_A is on GPIO 7`))
})

test("a board file that is empty, a list or nested without end is refused by name", () => {
  for (const text of ["", "[]", "[".repeat(100_000)])
    assert.throws(() => parse(text), /mine.board.json:1:1: /)
})

test("a board's name and notes stay text, in the build and on a terminal", async () => {
  const cwd = scratch()
  const words = "Mine */ rév 2\x1b[2J\x9b"
  const file = { ...parse(DEVKIT).file, devName: words, url: words, id: words, $notes: [words] }
  mkdirSync(join(cwd, "boards"))
  writeFileSync(join(cwd, "boards", "mine.board.json"), JSON.stringify(file))
  const entry = readFileSync(join(ROOT, "src", "boards", "devkit_st7735.ts"), "utf8")
  mkdirSync(join(cwd, "src", "boards"), { recursive: true })
  writeFileSync(join(cwd, "src", "boards", "mine.ts"), entry.replaceAll("devkit_st7735", "mine"))

  assert.match(await succeeds(["build", "--board", "mine", "--games", "2048"], { cwd }), /Built .* for mine/)
  const listed = await succeeds(["boards"], { cwd })
  const wired = await succeeds(["wiring", "--board", "mine", "--svg", "mine.svg"], { cwd })
  for (const text of [listed, wired, readFileSync(join(cwd, "mine.svg"), "utf8")]) {
    assert.ok(text.includes("Mine */ rév 2\\u001b[2J\\u009b"), text)
    assert.doesNotMatch(text.replaceAll("\n", ""), /\p{Cc}/u)
  }
})
