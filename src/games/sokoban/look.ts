// Looking over a level that is larger than the screen, without moving.
import { axis, Key } from "../../engine/input"
import { nextKey } from "../../engine/menu"
import * as art from "./game.art"
import { movePage } from "./layout"
import { draw, drawScreen, setBanner } from "./view"

export async function lookAround(): Promise<void> {
  setBanner(art.LOOK_BANNER)
  draw(true)
  for (let key = await nextKey(); key & Key.Pad; key = await nextKey()) {
    movePage(axis(key, Key.Left), axis(key, Key.Up))
    drawScreen()
    draw(false)
  }
  setBanner("")
}
