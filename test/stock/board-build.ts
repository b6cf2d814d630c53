// `assets`, then the stock `devs build`.
import assert from "node:assert/strict"
import { test } from "node:test"
import { DEFAULT_BOARD, loadBoard } from "../../tools/project/boards/boards.ts"
import { cli } from "../support/cli.ts"
import { checkout, devsBuild, gamesIn } from "./checkout.ts"

const FIVE_GAMES = ["2048", "blocks", "breakout", "sliding", "sokoban"]
const BOARDS_OF_1_0_0 = ["devkit_st7735", "c3_st7735", "xiaomiao", "s3_st7789", "odroid_go"]

/** With no board named, the default one's image also holds the A+B pause, which leaves it the least room of all. */
export const testStockBuild = (named = undefined) =>
  test(`devs build succeeds for ${named ?? "no board named"}, and assets names what it left out`, async () => {
    const cwd = checkout()
    const board = named ?? DEFAULT_BOARD
    const { code, stderr } = await cli(["assets", "--for", "board", ...(named ? ["--board", named] : [])], { cwd })
    assert.equal(code, 0, stderr)
    const built = await devsBuild(cwd, loadBoard(board).entry)
    const leftOut = [...stderr.matchAll(/the game "(\w+)"/g)].map(([, game]) => game)
    assert.deepEqual([...gamesIn(built), ...leftOut].sort(), FIVE_GAMES)
    assert.equal(built.names.includes("runSelfTest"), !stderr.includes("the self-test"))
    if (BOARDS_OF_1_0_0.includes(board)) assert.deepEqual(leftOut, [])
  })
