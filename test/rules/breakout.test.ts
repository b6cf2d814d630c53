import { test } from "node:test"
import { runOnVm, runUnderDevs } from "../support/rules.ts"

test("Breakout rules", t => runUnderDevs(t, "breakout.rules.ts"))
test("Breakout properties", t => runOnVm(t, "breakout.properties.ts"))
