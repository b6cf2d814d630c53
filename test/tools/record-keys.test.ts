// The shell's own records must be out of every game's way.
import assert from "node:assert/strict"
import { test } from "node:test"
import { checkClaims } from "../../tools/project/record-keys.ts"
import { PANEL, SCROLLING, SETTINGS } from "../../tools/saves/layouts.ts"

test("no game may take the key of a record of the shell", () => {
  for (const { key } of [SETTINGS, PANEL, SCROLLING])
    assert.throws(() => checkClaims([[{ key, use: "a record", place: "index.ts:1" }]]), /of the engine/, key)
})
