import { tapping, type Scene } from "../../harness/scene.ts"
import { saveBlocks } from "./save.ts"

export function scene(): Scene {
  const well = ["J.......S.", "JJJ.T..SS.", "LLLTTTOOS.", "LZZJJJOOI.", "OOZZSJLLI.", "OOTTSSILI."]
  const drops =
    "left,left,left,up,,right,right,up,,a,right,right,right,right,right,up,,,,a,up,,,left,left,up,,,,"
  return {
    save: saveBlocks({ rows: well, pieces: "JOIT", held: "S", lines: 26 }, { score: 9340 }),
    setUp: "a a a wait:1000",
    key: tapping(drops.split(","), 4),
  }
}
