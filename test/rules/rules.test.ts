import { test } from "node:test"
import { runOnVm, runUnderDevs } from "../support/rules.ts"

test("engine rules", t => runUnderDevs(t, "engine.rules.ts"))
test("2048 rules", t => runUnderDevs(t, "2048.rules.ts"))
test("2048 properties", t => runOnVm(t, "2048.properties.ts"))
test("template rules", t => runUnderDevs(t, "template.rules.ts"))
