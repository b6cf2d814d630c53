import { test } from "node:test"
import { runOnVm, runUnderDevs } from "../support/rules.ts"

test("engine rules", t => runUnderDevs(t, "engine/engine.test.ts"))
test("2048 rules", t => runUnderDevs(t, "games/2048/rules.test.ts"))
test("2048 properties", t => runOnVm(t, "games/2048/properties.test.ts"))
test("template rules", t => runUnderDevs(t, "games/template/rules.test.ts"))
