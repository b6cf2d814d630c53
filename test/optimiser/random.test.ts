import { testRandomPrograms } from "./random/compare.ts"

testRandomPrograms(1, 120)
