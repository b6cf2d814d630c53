// `assets`, then the stock `devs build`.
import assert from "node:assert/strict"
import { test } from "node:test"
import { loadBoard } from "../../tools/project/boards/boards.ts"
import { cli } from "../support/cli.ts"
import { checkout, devsBuild, gamesIn } from "./checkout.ts"

const FIVE_GAMES = ["2048", "blocks", "breakout", "sliding", "sokoban"]
const BOARDS_OF_1_0_0 = ["devkit_st7735", "c3_st7735", "xiaomiao", "s3_st7789", "odroid_go"]

/** Of those, the board with the least room for the stock compiler's code. */
export const TIGHTEST = ["odroid_go"]

export const testStockBuild = board =>
  test(`devs build succeeds for ${board}, and assets names what it left out`, async () => {
    const cwd = checkout()
    const { code, stderr } = await cli(["assets", "--for", "board", "--board", board], { cwd })
    assert.equal(code, 0, stderr)
    const built = await devsBuild(cwd, loadBoard(board).entry)
    const named = [...stderr.matchAll(/the game "(\w+)"/g)].map(([, game]) => game)
    assert.deepEqual([...gamesIn(built), ...named].sort(), FIVE_GAMES)
    assert.equal(built.names.includes("runSelfTest"), !stderr.includes("the self-test"))
    if (BOARDS_OF_1_0_0.includes(board)) assert.deepEqual(named, [])
  })
