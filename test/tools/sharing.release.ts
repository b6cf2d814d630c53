// The slower commands, with a game that lies outside the folder.
import assert from "node:assert/strict"
import { existsSync, readFileSync } from "node:fs"
import { join } from "node:path"
import { test } from "node:test"
import { listFiles } from "../../tools/disk/files.ts"
import { MANIFEST_FILE } from "../../tools/web/page/protocol.ts"
import { checkout, devsBuild } from "../stock/checkout.ts"
import { scratch, succeeds } from "../support/cli.ts"

const friend = scratch()
await succeeds(["new", "snake"], { cwd: friend })

test("bench plays it", async () => {
  const { games } = JSON.parse(await succeeds(["bench", "--games", friend, "--json"]))
  assert.deepEqual(
    games.map(({ id }) => id),
    ["snake"],
  )
})

test("assets copies it to where the stock tools find it, and removes the copy when it is dropped", async () => {
  const cwd = checkout()
  await succeeds(["assets", "--for", "board", "--games", `2048,${friend}`], { cwd })
  const { files } = await devsBuild(cwd, "src/boards/devkit_st7735.ts")
  assert.ok(files.has("src/generated/shared-snake/rules.ts"))
  assert.ok(!existsSync(join(cwd, "src", "games", "snake")))
  await succeeds(["assets", "--for", "editor"], { cwd })
  assert.deepEqual(listFiles(join(cwd, "src", "generated", "shared-snake")), [])
})

test("site holds it", async () => {
  const cwd = scratch()
  await succeeds(["site", "out", "--single", "snake.html", "--games", friend], { cwd })
  const { image } = JSON.parse(readFileSync(join(cwd, "out", MANIFEST_FILE), "utf8")).firmware
  assert.ok(Buffer.from(image, "base64").includes(`"title":"snake"`))
  assert.ok(existsSync(join(cwd, "snake.html")))
})
