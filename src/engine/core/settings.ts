import { field, flag } from "../fields"
import { deleteRecord, loadRecord, saveRecord } from "../records"

export const BRIGHTEST = 4
/** "AAA", in the five-bit letters of a leaderboard name. */
const FIRST_NAME = 0x421

const KEY = "settings"
const VERSION = 1

export const settings = { hasSound: true, brightness: BRIGHTEST, name: FIRST_NAME }

function useDefaults(): void {
  settings.hasSound = true
  settings.brightness = BRIGHTEST
  settings.name = FIRST_NAME
}

function sync(): void {
  settings.hasSound = flag(settings.hasSound)
  settings.brightness = field(settings.brightness - 1, 2) + 1
  settings.name = field(settings.name, 25)
}

export async function loadSettings(): Promise<void> {
  const isFound = await loadRecord(KEY, VERSION, sync)
  if (!isFound) useDefaults()
}

export async function saveSettings(): Promise<void> {
  await saveRecord(KEY, VERSION, sync)
}

export async function eraseSettings(): Promise<void> {
  await deleteRecord(KEY)
  useDefaults()
}
