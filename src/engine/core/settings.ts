import { field, flag, loading, rawBytes, recordVersion } from "../fields"
import { deleteRecord, loadRecord, saveRecord } from "../records"
import { FIRST_NAME, LETTER_BITS, OLD_LETTER_BITS, syncName } from "./name"

export const BRIGHTEST = 4
export const LOUDEST = 3
const FIRST_MUSIC_VOLUME = 2

const KEY = "settings"
const VERSION = 3

/** A volume of 0 is off. `lastGame` is a game's id. */
export const settings = { effectsVolume: 0, musicVolume: 0, brightness: 0, name: 0, lastGame: "" }

function useDefaults(): void {
  settings.effectsVolume = LOUDEST
  settings.musicVolume = FIRST_MUSIC_VOLUME
  settings.brightness = BRIGHTEST
  settings.name = FIRST_NAME
  settings.lastGame = ""
}

/** Version 1 had one switch for all sound. */
function loadSoundSwitch(): void {
  const isOn = flag(true)
  if (isOn) return
  settings.effectsVolume = 0
  settings.musicVolume = 0
}

function syncLastGame(): void {
  const length = field(settings.lastGame.length, 4)
  const letters = loading ? Buffer.alloc(length) : Buffer.from(settings.lastGame)
  rawBytes(letters, length)
  settings.lastGame = letters.toString()
}

function sync(): void {
  if (recordVersion === 1) loadSoundSwitch()
  settings.brightness = field(settings.brightness - 1, 2) + 1
  // Older versions may hold a blank name, under which the next result would be filed.
  settings.name = syncName(settings.name, recordVersion < 3 ? OLD_LETTER_BITS : LETTER_BITS) || FIRST_NAME
  if (recordVersion === 1) return
  settings.effectsVolume = field(settings.effectsVolume, 2)
  settings.musicVolume = field(settings.musicVolume, 2)
  syncLastGame()
}

export async function loadSettings(): Promise<void> {
  useDefaults()
  const isFound = await loadRecord(KEY, VERSION, sync, [1, 2])
  if (!isFound) useDefaults()
}

export async function saveSettings(): Promise<void> {
  await saveRecord(KEY, VERSION, sync)
}

export async function eraseSettings(): Promise<void> {
  await deleteRecord(KEY)
  useDefaults()
}
