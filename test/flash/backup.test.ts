import assert from "node:assert/strict"
import { existsSync, readFileSync } from "node:fs"
import { join } from "node:path"
import { test } from "node:test"
import { withHeader } from "../../tools/saves/record.ts"
import { readStore } from "../../tools/virtual/store.ts"
import { backupOf } from "../support/backups.ts"
import { refuses, scratch, succeeds } from "../support/cli.ts"
import { firmwareFor } from "../support/player.ts"
import {
  backups,
  fails,
  FileBoard,
  fileWith,
  no,
  savesIn,
  someSaves,
  storeWith,
  usedBoard,
  yes,
} from "./bench.ts"
import { noise } from "./runtime-file.ts"

test("saves move from a board, through the virtual handheld, to another kind of board", async () => {
  const from = await usedBoard()
  const cwd = scratch()
  await succeeds(["backup", "my saves.bin", "--port", from.port], { cwd })
  const file = join(cwd, "my saves.bin")
  assert.deepEqual(new Uint8Array(readFileSync(file)), from.store)
  assert.doesNotMatch(from.log, /write/)

  await succeeds(["run", "--flash", file, "--keys", "a a a a left down menu wait:300"])
  assert.ok(savesIn(file).has("2048") && savesIn(file).has("key0"))

  const theirs = new Map([["theirs", new Uint8Array([1])]])
  const to = new FileBoard({ mac: "24:0a:c4:00:00:02", store: await storeWith(theirs, "xiaomiao") })
  await refuses(["restore", file, "--port", to.port], /Replace the board's saves[^]*--yes/)
  const said = await succeeds(["restore", file, "--port", to.port, "--yes"])
  assert.deepEqual(to.saves, savesIn(file))
  assert.deepEqual(readStore(to.store).program, (await firmwareFor("xiaomiao")).image)
  assert.deepEqual(savesIn(/Backup: (.*)/.exec(said)[1]), theirs)
})

test("a blank board takes the saves without the file's program, and flash keeps them", async () => {
  const board = new FileBoard()
  assert.match(await board.restore(fileWith(await storeWith(someSaves()))), /no program yet.*flash/)
  assert.equal(readStore(board.store).program, undefined)
  await board.flash()
  assert.deepEqual(board.saves, someSaves())
})

test("restore refuses what is no backup before it reaches for the board", async () => {
  const board = await usedBoard()
  await refuses(
    ["restore", fileWith("text"), "--port", board.port],
    /some file\.bin: not a Pocket Arcade backup/,
  )
  await fails(board.restore(fileWith(noise(256 * 1024))), /some file\.bin: not a Pocket Arcade backup/)
  await fails(board.restore(join(scratch(), "gone.bin")), /gone\.bin: cannot read it/)
  assert.equal(board.log, "")
})

test("restore asks before it overwrites what it cannot read", async () => {
  const board = new FileBoard({ store: noise(256 * 1024) })
  const file = fileWith(await storeWith(someSaves()))
  await fails(board.restore(file, { answer: no }), /Declined/)
  assert.doesNotMatch(board.log, /write/)
  await board.restore(file, { answer: yes })
  assert.deepEqual(board.saves, someSaves())
})

test("backup leaves other files alone, and keeps the backup that it replaces", async () => {
  const board = await usedBoard()
  const letter = fileWith("Dear all", "letter.txt")
  await fails(board.backup(letter), /letter\.txt: this file exists and is not a Pocket Arcade backup/)
  await fails(board.backup(scratch()), /it is a folder/)
  assert.equal(readFileSync(letter, "utf8"), "Dear all")
  assert.equal(board.log, "")

  const file = fileWith(await storeWith(someSaves("older")))
  const said = await board.backup(file)
  assert.deepEqual(savesIn(file), someSaves())
  assert.deepEqual(savesIn(/held before is now in (.*)/.exec(said)[1]), someSaves("older"))
})

test("an empty or damaged store never takes the place of a good backup", async () => {
  const file = fileWith(await storeWith(someSaves()))
  await fails(
    new FileBoard({ store: await storeWith([]) }).backup(file),
    /it has saves, and the board has none/,
  )
  await fails(new FileBoard({ store: noise(256 * 1024) }).backup(file), /not written.*damaged store/)
  assert.deepEqual(savesIn(file), someSaves())
  assert.deepEqual(
    backups()
      .map(path => /Z(.*)/.exec(path.slice(-20))[1])
      .sort(),
    ["-damaged.bin", "-no-saves.bin"],
  )

  const fresh = join(scratch(), "new.bin")
  await fails(new FileBoard().backup(fresh), /new\.bin was not written: the board has no saves/)
  assert.ok(!existsSync(fresh))
})

test("a damaged backup whose saves are in its other log counts as having saves", async () => {
  const file = fileWith(backupOf("good").fill(0, 24, 400))
  await fails(new FileBoard({ store: await storeWith([]) }).backup(file), /it has saves/)
})

test("restore leaves a board its own panel tuning", async () => {
  const tuning = byte => ["panel", "panel.scroll"].map(key => withHeader(key, 1, Uint8Array.of(byte)))
  const board = new FileBoard({ store: await storeWith(tuning(1)) })
  await board.restore(fileWith(await storeWith([...someSaves(), ...tuning(2)])), { answer: yes })
  assert.deepEqual(board.saves, new Map([...someSaves(), ...tuning(1)]))
})
