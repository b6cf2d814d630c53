import type { Save } from "../../saves/record.ts"
import { saveBreakout } from "./save.ts"

/** The ball is on its way to the wall's last bricks. */
export function headStart(): Save {
  return saveBreakout({
    rows: [".".repeat(94) + "rr"],
    level: 3,
    balls: [{ x: 70, y: 70, vx: 20, vy: -250 }],
  })
}
