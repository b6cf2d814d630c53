import assert from "node:assert/strict"
import { test } from "node:test"
import { setTimeout as sleep } from "node:timers/promises"
import { gatherSources } from "../../tools/compile/build.ts"
import { inScratchFolder } from "../../tools/compile/compiler.ts"
import { Dashboard } from "../support/dashboard.ts"
import { addScrollingGame } from "../support/scrolling.ts"

test("under the stock simulator, scrolling equals a full redraw", async () => {
  const { sources } = await gatherSources({ games: ["template"], stock: true, compact: true })
  addScrollingGame(sources)
  await inScratchFolder(sources, async folder => {
    const dashboard = new Dashboard()
    /** A still screen is sent again each second, so the second frame from now is a settled one. */
    const settledAfter = async key => {
      await dashboard.tap(key)
      await sleep(1000)
      const { frames } = dashboard
      await dashboard.until(() => dashboard.frames > frames + 1, "a still screen")
      return dashboard.screen
    }
    try {
      await dashboard.start(folder)
      await dashboard.play("", "Press any button")
      while (dashboard.screen.has("Press any button") && dashboard.frames < 60) await dashboard.tap("b")
      await dashboard.play("a", "New game")
      await settledAfter("a")
      await settledAfter("a")
      let last = await settledAfter("b")
      for (const key of ["right", "left"]) {
        const scrolled = await settledAfter(key)
        assert.ok(scrolled.difference(last), "nothing has moved")
        last = await settledAfter("up")
        assert.equal(scrolled.difference(last), undefined)
      }
      assert.doesNotMatch(dashboard.log, /Exception/)
    } finally {
      await dashboard.stop()
    }
  })
})
