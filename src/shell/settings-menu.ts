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

interface Item {
  label: string
  choose: () => Promise<void>
}

function drawPage(message = ""): void {
  page(art.SETTINGS_TITLE, HINT_BAR)
  text(message, WIDTH / 2, 56, Colour.White, Align.Centre)
}

async function toggleSound(): Promise<void> {
  settings.hasSound = !settings.hasSound
  play(SELECT_SOUND)
}

async function nextBrightness(): Promise<void> {
  settings.brightness = (settings.brightness % BRIGHTEST) + 1
  applyBrightness()
}

async function showAbout(): Promise<void> {
  paint(art.ABOUT)
  await dismiss()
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

function menuItems(): Item[] {
  const items: Item[] = [{ label: settings.hasSound ? art.SOUND_ON : art.SOUND_OFF, choose: toggleSound }]
  if (device.dim)
    items.push({ label: art.BRIGHTNESS_ITEM + settings.brightness + "/" + BRIGHTEST, choose: nextBrightness })
  items.push({ label: art.SELF_TEST_ITEM, choose: selfTest })
  items.push({ label: art.ABOUT_ITEM, choose: showAbout })
  items.push({ label: art.ERASE_ITEM, choose: eraseAll })
  return items
}

export async function settingsMenu(): Promise<void> {
  let cursor = 0
  for (;;) {
    const items = menuItems()
    drawPage()
    cursor = await choose("", items.map(item => item.label).join("\n"), cursor)
    if (cursor === BACK) return await saveSettings()
    await items[cursor].choose()
  }
}
