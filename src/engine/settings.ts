import { field } from "./fields"
import { loadRecord, saveRecord } from "./records"

export const BRIGHTEST = 4
/** "AAA", in the five-bit letters of a leaderboard name. */
const FIRST_NAME = 0x421

export const settings = { sound: 1, brightness: BRIGHTEST, name: FIRST_NAME }

function sync(): void {
  settings.sound = field(settings.sound, 1)
  settings.brightness = field(settings.brightness - 1, 2) + 1
  settings.name = field(settings.name, 25)
}

export async function loadSettings(): Promise<void> {
  if (await loadRecord("settings", 1, sync)) return
  settings.sound = 1
  settings.brightness = BRIGHTEST
  settings.name = FIRST_NAME
}

export async function saveSettings(): Promise<void> {
  await saveRecord("settings", 1, sync)
}
