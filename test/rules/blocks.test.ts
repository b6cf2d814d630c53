import { test } from "node:test"
import { runOnVm, runUnderDevs } from "../support/rules.ts"

test("falling blocks rules", t => runUnderDevs(t, "blocks.rules.ts"))
test("falling blocks properties", t => runOnVm(t, "blocks.properties.ts"))
