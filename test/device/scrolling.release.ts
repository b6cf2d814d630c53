// scrolling.test.ts goes deeper, on two boards.
import { test } from "node:test"
import { boardIds } from "../../tools/project/boards/boards.ts"
import { assertBoardScrolls, scrollingGame } from "../support/scrolling.ts"

for (const board of boardIds())
  test(`scrolling on ${board} equals a full redraw, upright and turned`, async () =>
    assertBoardScrolls(await scrollingGame(board)))
