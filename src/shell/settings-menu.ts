import { device } from "../device/device"
import { Align, Colour, paint, text } from "../engine/canvas"
import { WIDTH } from "../engine/changes"
import { applyBrightness } from "../engine/core/power"
import { BRIGHTEST, eraseSettings, saveSettings, settings } from "../engine/core/settings"
import { HINT_BAR, SELECT_SOUND } from "../engine/engine.art"
import { BACK, choose, dismiss, page } from "../engine/menu"
import { deleteRecord } from "../engine/records"
import { play } from "../engine/sound"
import { games } from "../generated/games"
import { YES } from "./pause"
import { eraseLeaderboards } from "./scores/leaderboard"
import { selfTest } from "./self-test"
import * as art from "./shell.art"

enum Item {
  Sound,
  Brightness,
  SelfTest,
  About,
  Erase,
}

function drawPage(message = ""): void {
  page(art.SETTINGS_TITLE, HINT_BAR)
  text(message, WIDTH / 2, 56, Colour.White, Align.Centre)
}

/** It leaves the panel's tuning, which the owner needs to read the screen at all. */
async function eraseAll(): Promise<void> {
  drawPage()
  const answer = await choose(art.ERASE_TITLE, art.ERASE_MENU)
  if (answer !== YES) return
  drawPage(art.ERASING)
  for (const game of games) {
    await deleteRecord(game.id)
    await game.erase?.()
    await eraseLeaderboards(game)
  }
  await eraseSettings()
  applyBrightness()
  drawPage(art.ERASED)
  await dismiss()
}

async function change(item: Item): Promise<void> {
  if (item === Item.Sound) {
    settings.hasSound = !settings.hasSound
    play(SELECT_SOUND)
    await saveSettings()
  } else if (item === Item.Brightness) {
    settings.brightness = (settings.brightness % BRIGHTEST) + 1
    applyBrightness()
    await saveSettings()
  } else if (item === Item.SelfTest) {
    await selfTest()
  } else if (item === Item.About) {
    paint(art.ABOUT)
    await dismiss()
  } else {
    await eraseAll()
  }
}

export async function settingsMenu(): Promise<void> {
  let cursor = 0
  for (;;) {
    const sound = settings.hasSound ? art.SOUND_ON : art.SOUND_OFF
    const brightness = device.dim ? `${art.BRIGHTNESS_ITEM}${settings.brightness}/${BRIGHTEST}\n` : ""
    drawPage()
    cursor = await choose("", `${sound}\n${brightness}${art.SETTINGS_MENU}`, cursor)
    if (cursor === BACK) return
    // Without a backlight to dim, the items after that place move up.
    const hasMovedUp = !device.dim && cursor >= Item.Brightness
    await change(hasMovedUp ? cursor + 1 : cursor)
  }
}
