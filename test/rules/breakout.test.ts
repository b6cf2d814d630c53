import { test } from "node:test"
import { runOnVm, runUnderDevs } from "../support/rules.ts"

test("Breakout rules", t => runUnderDevs(t, "games/breakout/rules.test.ts"))
test("Breakout properties", t => runOnVm(t, "games/breakout/properties.test.ts"))
