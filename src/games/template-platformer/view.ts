// Each frame says where everything is. The engine works out what to send to the panel.
import { clear, paint, readout } from "../../engine/canvas"
import { hudChanged, isHudDue, isHudHurried } from "../../engine/hud"
import { clock, score } from "../../engine/session"
import { camera, cameraX, showMap, sprite } from "../../engine/sprites"
import { ACTORS, HUD, PALETTE } from "./game.art"
import { hero, lives, scoredAt, slimes } from "./rules"

const VIEW_WIDTH = 136
const HUD_MIDDLE = 148
// Frames of ACTORS. Four make the run, of which the first also stands, and two the slime.
const JUMPING = 4
const SLIME = 5

export function drawGame(all: boolean): void {
  if (all) {
    clear(PALETTE)
    paint(HUD)
    showMap(VIEW_WIDTH)
  }
  camera(hero.x - 56, 0)
  for (const slime of slimes) {
    const { x } = slime
    if (x >= cameraX + VIEW_WIDTH) break
    if (x > cameraX - 8 && slime.isAlive) sprite(ACTORS, SLIME + ((x >> 2) & 1), x, slime.y)
  }
  const stride = hero.run === 0 ? 0 : (clock >> 2) & 3
  sprite(ACTORS, hero.stands ? stride : JUMPING, hero.x - 1, hero.y, hero.facesLeft)
  // The frame that takes a coin is busy enough, so the score follows in the next.
  if (clock === scoredAt && !isHudHurried()) return
  // One number that changes whenever either of the two does.
  if (!isHudDue(score * 4 + lives)) return
  if (hudChanged(0, score)) readout(score, HUD_MIDDLE, 26, 20)
  if (hudChanged(1, lives)) readout(lives, HUD_MIDDLE, 56, 20)
}
