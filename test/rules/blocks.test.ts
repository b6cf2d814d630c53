import { test } from "node:test"
import { runOnVm, runUnderDevs } from "../support/rules.ts"

test("falling blocks rules", t => runUnderDevs(t, "games/blocks/rules.test.ts"))
test("falling blocks properties", t => runOnVm(t, "games/blocks/properties.test.ts"))
