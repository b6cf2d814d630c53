import assert from "node:assert/strict"
import { existsSync, readFileSync, rmSync } from "node:fs"
import { spawnSync } from "node:child_process"
import { join } from "node:path"
import { test } from "node:test"
import { boardIds, loadBoard } from "../../tools/project/boards/boards.ts"
import { parseBoard } from "../../tools/project/boards/parse.ts"
import { BOARD_SCHEMA, BOARD_SCHEMA_PATH } from "../../tools/project/boards/schema.ts"
import { writeEntries } from "../../tools/compile/entries.ts"
import { buildFirmware } from "../../tools/compile/build.ts"
import { decodeText } from "../../tools/disk/encoding.ts"
import { writeWhole } from "../../tools/disk/files.ts"
import { ROOT } from "../../tools/disk/paths.ts"
import { scratch, succeeds } from "../support/cli.ts"
import { Player, switchOn } from "../support/player.ts"

const DEVKIT = readFileSync(join(ROOT, "boards", "devkit_st7735.board.json"), "utf8")
const parse = text => parseBoard("mine", text, "mine.board.json")

test("boards lists every board with its panel", async () => {
  const listed = await succeeds(["boards"])
  assert.deepEqual(listed.match(/^[a-z]\w+/gm), boardIds())
  assert.match(listed, /^t_display +ESP32 +ST7789 240x135 /m)
})

test("the 13 boards name their source and the schema, and have ids of their own", () => {
  const files = boardIds().map(id => loadBoard(id).file)
  assert.equal(new Set(files.map(file => file.productId)).size, 13)
  for (const { $source, $schema } of files) {
    assert.ok($source)
    assert.equal(join(ROOT, "boards", $schema), BOARD_SCHEMA_PATH)
  }
  const manual = readFileSync(join(ROOT, "docs", "boards.md"), "utf8")
  for (const id of boardIds()) assert.ok(manual.includes(`| \`${id}\` |`), id)
})

test("the schema that editors read is the one that the tools use", () =>
  assert.deepEqual(JSON.parse(readFileSync(BOARD_SCHEMA_PATH, "utf8")), BOARD_SCHEMA, "npm run docs"))

test("an entry names only what its board has", () => {
  const parts = id =>
    loadBoard(id)
      .entrySource.match(/\b(startBuzzer|startLightBulb|batteryOn|expander)(?=\()/g)
      .sort()
  assert.deepEqual(parts("c3_st7735"), ["startBuzzer"])
  assert.deepEqual(parts("crokpocket"), ["batteryOn", "startLightBulb"])
  assert.deepEqual(parts("esplay_micro"), ["expander", "startLightBulb"])
})

for (const [from, to, message] of [
  ['"BTN_B": 33', '"BTN_B": 32', /mine.board.json:\d+:5: GPIO 32 is used twice, by BTN_A and by BTN_B/],
  ['"LCD_DC": 27', '"LCD_DC": 35', /LCD_DC is an output, but GPIO 35 is input-only/],
  ['"BTN_A": 32', '"BTN_A": 34', /BTN_A is on GPIO 34, which has no pull-up/],
  ['"BTN_A": 32', '"BTN_A": 7', /BTN_A is on GPIO 7, which an ESP32 lacks or keeps/],
  ['"BTN_A": 32', '"BTN_A": "32"', /pins.BTN_A must be a whole number/],
  ['"BTN_MENU"', '"BUTTON_MENU"', /BUTTON_MENU is longer than 10 characters/],
  ['"BTN_MENU"', '"BTN_START"', /BTN_START is not a label that the firmware uses/],
  ['"LCD_RST"', '"LCD_RES"', /Did you mean "LCD_RST"/],
  ['"BTN_MENU"', '"BTN_A"', /BTN_A is given twice/],
  ['"BTN_MENU"', '"SD_CS"', /SD_CS must be high from boot/],
  ['"BTN_MENU"', '"JOY_X"', /JOY_X needs an analog input/],
  ['"BTN_UP": 18,', "", /the pin BTN_UP is missing/],
  ['"LCD_CS": 5,', '"LCD_CS": 5', /mine.board.json:\d+:5: not valid JSON: comma expected/],
  ['"BTN_MENU"', '"A\\u001b\\n"', /A\\u001b\\u000a is not a label/],
  ['"pins"', '"$services": [{ "service": "button", "name": "a()" }], "pins"', /"name" may hold only letters/],
  ['"pins"', '"$services": [{ "service": "button", "x": "*/" }], "pins"', /button may not hold/],
  ['"esp32"', '"esp8266"', /archId cannot be "esp8266"/],
  ['"pins"', '"$activeHigh": ["BTN_A"], "pins"', /:\d+:3: there is no key "\$activeHigh". Did you mean/],
  ['"pins"', '"$pullups": [], "pins"', /Did you mean "\$pullUps"/],
  ['"st7735" }', '"st7735", "invert": true }', /Did you mean "inverted"/],
  ['"pins"', '"sPin": { "POWER": 1 }, "pins"', /"sPin" holds POWER, which is not in "pins"/],
  ['"pins"', '"sPin": { "BUZZER": 2 }, "pins"', /sPin.BUZZER cannot be 2/],
  ['"pins"', '"$toWire": ["BUZER"], "pins"', /names BUZER, .* Did you mean "BUZZER"/],
  ['"LCD_DC": 27', '"LCD_DC": 16', /move it to "\$psramPins": \{ "LCD_DC": 16 \}/],
  ['"BUZZER": 4', '"BUZZER": 17', /BUZZER cannot be on GPIO 17/],
  ['"pins"', '"$psramPins": { "LCD_DC": 16 }, "pins"', /LCD_DC is given twice/],
])
  test(`a wrong board file: ${message.source}`, () =>
    assert.throws(() => parse(DEVKIT.replace(from, to)), message))

test("a board file reads the same with comments, a trailing comma, CRLF, a BOM or UTF-16", () => {
  const untidy = `\ufeff// mine\n${DEVKIT.replace('"BUZZER": 4', '"BUZZER": 4, /* piezo */')}`.replaceAll(
    "\n",
    "\r\n",
  )
  for (const encoding of ["utf8", "utf16le"])
    assert.deepEqual(parse(decodeText(Buffer.from(untidy, encoding)).text), parse(DEVKIT))
})

/** A user's folder with the default board as `mine`, with these fields changed. */
function folderWith(fields, entry) {
  const cwd = scratch()
  writeWhole(join(cwd, "boards", "mine.board.json"), JSON.stringify({ ...parse(DEVKIT).file, ...fields }))
  if (entry) writeWhole(join(cwd, "src", "boards", "mine.ts"), entry)
  return cwd
}

async function inFolder(cwd, work) {
  process.chdir(cwd)
  try {
    return await work()
  } finally {
    process.chdir(ROOT)
  }
}

const OLD_ENTRY = readFileSync(join(ROOT, "test/fixtures/folder-1.0.0/src/boards/c3_st7735.ts"), "utf8")

test("the fields of DeviceScript's own board format stay allowed", () => {
  const stock = '"#": "mine", "url": "x", "$description": "y", "led": { "pin": 2 }, "scanI2C": false, "pins"'
  assert.equal(parse(DEVKIT.replace('"pins"', stock)).file.led.pin, 2)
})

test("an entry of the user's is kept, and boards says if it drives another controller than its file", async () => {
  const cwd = folderWith({ $panel: { controller: "ili9341" } }, OLD_ENTRY)
  const { stdout, stderr } = spawnSync(process.execPath, [join(ROOT, "tools", "bin.js"), "boards"], {
    cwd,
    encoding: "utf8",
  })
  assert.match(stdout, /^mine .*own entry/m)
  assert.match(stderr, /mine.ts: it drives an st7735, but the board's file names an ili9341/)
  const agreeing = await inFolder(folderWith({}, OLD_ENTRY), () => loadBoard("mine"))
  assert.deepEqual([agreeing.entrySource, agreeing.warnings], [OLD_ENTRY, []])
})

test("written entries follow their files, go with them, and never replace the user's own", async () => {
  const [generated, own] = [folderWith({}), folderWith({}, OLD_ENTRY)]
  const entry = join("src", "boards", "mine.ts")
  await inFolder(own, () => {
    writeEntries()
    assert.equal(readFileSync(entry, "utf8"), OLD_ENTRY)
  })
  await inFolder(generated, () => {
    writeEntries()
    writeWhole("boards/mine.board.json", DEVKIT.replace('"st7735"', '"st7789"'))
    assert.match(loadBoard("mine").entrySource, /st7789\(\)/)
    writeEntries()
    assert.match(readFileSync(entry, "utf8"), /st7789\(\)/)
    rmSync("boards/mine.board.json")
    writeEntries()
    assert.ok(!existsSync(entry))
  })
})

test("a board is one file: its settings right a module that needs them, and its pins are held from boot", async () => {
  const panel = { controller: "st7735", bgr: true, inverted: true, turned: true, offsetX: 1, offsetY: 2 }
  const pins = { ...parse(DEVKIT).file.pins, POWER_ON: 15, MOTOR: 2 }
  const cwd = folderWith({ $panel: panel, pins, sPin: { POWER_ON: 1, MOTOR: 0 } })
  const tuned = await inFolder(cwd, () => buildFirmware({ board: "mine" }))
  const { log } = new Player(tuned).handheld
  assert.match(log.join("\n"), /POWER_ON\(15\) set to 1/)
  assert.match(log.join("\n"), /MOTOR\(2\) set to 0/)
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
  const words = "Mine */ rév 2\x1b[2J\x9b"
  const cwd = folderWith({ devName: words, url: words, id: words, $notes: [words], $source: words })

  assert.match(await succeeds(["build", "--board", "mine", "--games", "2048"], { cwd }), /Built .* for mine/)
  const listed = await succeeds(["boards"], { cwd })
  const wired = await succeeds(["wiring", "--board", "mine", "--svg", "mine.svg"], { cwd })
  for (const text of [listed, wired, readFileSync(join(cwd, "mine.svg"), "utf8")]) {
    assert.ok(text.includes("Mine */ rév 2\\u001b[2J\\u009b"), text)
    assert.doesNotMatch(text.replaceAll("\n", ""), /\p{Cc}/u)
  }
})
