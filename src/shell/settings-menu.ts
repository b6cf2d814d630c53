import { device } from "../device/device"
import { Align, Colour, paint, text } from "../engine/canvas"
import { WIDTH } from "../engine/changes"
import { logScreen, Screen } from "../engine/core/log"
import { applyBrightness } from "../engine/core/power"
import { BRIGHTEST, eraseSettings, LOUDEST, saveSettings, settings } from "../engine/core/settings"
import { playAt } from "../engine/core/voice"
import { HINT_BAR, SELECT_SOUND } from "../engine/engine.art"
import { fillIn, lines } from "../engine/format"
import { BACK, choose, dismiss, page } from "../engine/menu"
import { deleteRecord } from "../engine/records"
import { play } from "../engine/sound"
import { HAS_SELF_TEST } from "../generated/features"
import { games } from "../generated/games"
import { YES } from "./pause"
import { eraseLastMode } from "./last-mode"
import { eraseLeaderboards } from "./scores/leaderboard"
import { selfTest } from "./self-test"
import * as art from "./shell.art"

enum Item {
  Effects,
  Music,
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
  logScreen(Screen.Erase)
  drawPage()
  const answer = await choose(art.ERASE_TITLE, art.ERASE_MENU)
  if (answer !== YES) return
  // Named again, so that the page knows not to cut the power.
  logScreen(Screen.Erase)
  drawPage(art.ERASING)
  for (const game of games) {
    await deleteRecord(game.id)
    await game.erase?.()
    await eraseLeaderboards(game)
    await eraseLastMode(game)
  }
  await eraseSettings()
  applyBrightness()
  drawPage(art.ERASED)
  await dismiss()
}

function nextVolume(volume: number): number {
  return volume === LOUDEST ? 0 : volume + 1
}

async function change(item: Item): Promise<void> {
  if (item === Item.Effects) {
    settings.effectsVolume = nextVolume(settings.effectsVolume)
    play(SELECT_SOUND)
    await saveSettings()
  } else if (item === Item.Music) {
    settings.musicVolume = nextVolume(settings.musicVolume)
    playAt(settings.musicVolume, art.MUSIC_SAMPLE)
    await saveSettings()
  } else if (item === Item.Brightness) {
    settings.brightness = (settings.brightness % BRIGHTEST) + 1
    applyBrightness()
    await saveSettings()
  } else if (item === Item.About) {
    logScreen(Screen.About)
    paint(art.ABOUT)
    await dismiss()
  } else if (item === Item.Erase) {
    await eraseAll()
  } else {
    await selfTest()
  }
}

/** The items below one that this build or board lacks move up. */
function itemAt(row: number): Item {
  let item = row
  if (!device.dim && item >= Item.Brightness) item++
  if (!HAS_SELF_TEST && item >= Item.SelfTest) item++
  return item
}

export async function settingsMenu(): Promise<void> {
  let cursor = 0
  for (;;) {
    logScreen(Screen.Settings)
    const volumes = lines(art.VOLUMES)
    const sound = fillIn(art.VOLUME_ITEMS, volumes[settings.effectsVolume], volumes[settings.musicVolume])
    const brightness = device.dim ? fillIn(art.BRIGHTNESS_ITEM, settings.brightness, BRIGHTEST) + "\n" : ""
    const test = HAS_SELF_TEST ? art.SELF_TEST_ITEM + "\n" : ""
    drawPage()
    cursor = await choose("", `${sound}\n${brightness}${test}${art.SETTINGS_MENU}`, cursor)
    if (cursor === BACK) return
    await change(itemAt(cursor))
  }
}
