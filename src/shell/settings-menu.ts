import { Align, Colour, paint, text } from "../engine/canvas"
import { device } from "../engine/device"
import { lines } from "../engine/format"
import { BACK, choose, dismiss, page } from "../engine/menu"
import { applyBrightness } from "../engine/power"
import { deleteRecord } from "../engine/records"
import { BRIGHTEST, loadSettings, saveSettings, settings } from "../engine/settings"
import { play } from "../engine/sound"
import { HINT_BAR, SELECT_SOUND } from "../engine/engine.art"
import { games } from "../generated/games"
import * as art from "./shell.art"
import { selfTest } from "./self-test"

enum Item {
  Sound,
  Brightness,
  SelfTest,
  About,
  Erase,
}

function notice(message: string): void {
  page(art.SETTINGS_TITLE, HINT_BAR)
  text(message, 80, 56, Colour.White, Align.Centre)
}

/** It leaves the panel's tuning, which the owner needs to read the screen at all. */
async function eraseAll(): Promise<void> {
  notice(art.ERASING)
  for (const game of games) {
    await deleteRecord(game.id)
    await game.erase?.()
    for (let i = lines(game.modes).length; i--;) await deleteRecord(game.id + i)
  }
  await deleteRecord("settings")
  await loadSettings()
  applyBrightness()
  notice(art.ERASED)
  await dismiss()
}

export async function settingsMenu(): Promise<void> {
  let index = 0
  for (;;) {
    let items = lines(art.SOUND_ITEMS)[settings.sound] + "\n"
    if (device.dim) items += art.BRIGHTNESS_ITEM + settings.brightness + "/" + BRIGHTEST + "\n"
    notice("")
    index = await choose("", items + art.SETTINGS_MENU, index)
    if (index === BACK) return await saveSettings()
    // Without a backlight to dim, the items after the first move up.
    const item = index && index + +!device.dim
    if (item === Item.Sound) {
      settings.sound ^= 1
      play(SELECT_SOUND)
    } else if (item === Item.Brightness) {
      settings.brightness = (settings.brightness % BRIGHTEST) + 1
      applyBrightness()
    } else if (item === Item.SelfTest) await selfTest()
    else if (item === Item.About) {
      paint(art.ABOUT)
      await dismiss()
    } else {
      notice("")
      if ((await choose(art.ERASE_TITLE, art.ERASE_MENU)) > 0) await eraseAll()
    }
  }
}
