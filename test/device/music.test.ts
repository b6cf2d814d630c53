// A game's tune, the effects that cut into it, and their volumes.
import assert from "node:assert/strict"
import { test } from "node:test"
import { encodeTune } from "../../tools/compile/art/sound.ts"
import { SETTINGS, SETTINGS_1 } from "../../tools/saves/layouts.ts"
import { encode } from "../../tools/saves/record.ts"
import { whereabouts } from "../../tools/virtual/screen-log.ts"
import { GAMES, switchOn } from "../support/player.ts"

const withVolumes = (effectsVolume, musicVolume) => ({
  records: [encode(SETTINGS, { effectsVolume, musicVolume, brightness: 4, name: 0x421 })],
})
const isMusic = ({ duty }) => duty < 0.2

/** The notes heard in 12 s of a new game of 2048, each timed from the first. */
async function listen(options, play = player => player.wait(12_000)) {
  const player = (await switchOn(options)).open("2048").choose("New game")
  player.tones.length = 0
  play(player.choose("Standard"))
  const startMs = player.tones.find(isMusic)?.atMs
  return player.tones.map(tone => ({ ...tone, atMs: tone.atMs - startMs }))
}

test("each game has a tune of its own, which stops at a pause", async () => {
  const openings = new Set()
  for (const id of GAMES) {
    const player = (await switchOn(withVolumes(0, 2))).open(id).play("a")
    while (whereabouts(player.handheld.log).screen !== "Play") player.play("a")
    assert.ok(player.wait(4000).tones.length >= 6, id)
    openings.add(
      player.tones
        .slice(0, 6)
        .map(({ hertz }) => hertz)
        .join(),
    )
    player.play("pause").tones.length = 0
    assert.deepEqual(player.wait(3000).tones, [], id)
    assert.ok(player.play("resume wait:2000").tones.length > 0, id)
  }
  assert.equal(openings.size, GAMES.length)
})

for (const slowdown of [1, 2])
  test(`at slowdown ${slowdown}, effects cut in and the tune goes on in time`, async () => {
    const quiet = (await listen({ slowdown })).filter(isMusic)
    const busy = await listen({ slowdown }, player =>
      player.wait(500).play("left wait:130 down wait:170 right b ".repeat(8)),
    )
    assert.ok(busy.filter(tone => !isMusic(tone)).length > 25)
    const notes = busy.filter(isMusic)
    assert.ok(notes.length > 15)
    for (const { hertz, atMs } of notes) {
      const isThere = note =>
        note.hertz === hertz && atMs > note.atMs - 60 && atMs < note.atMs + note.durationMs + 60
      assert.ok(quiet.some(isThere), `${hertz} Hz at ${atMs} ms is not the tune's note for that moment`)
    }
  })

test("music and effects each have a volume, and can be off alone", async () => {
  const duties = async (...volumes) => {
    const tones = await listen(withVolumes(...volumes), player => player.play("wait:1000 left right"))
    return [...new Set(tones.map(({ duty }) => Math.round(1 / duty)))].sort((a, b) => a - b)
  }
  assert.deepEqual(await duties(3, 0), [2])
  assert.deepEqual(await duties(2, 0), [8])
  assert.deepEqual(await duties(0, 3), [2])
  assert.ok((await duties(0, 1)).every(part => part >= 25))
  assert.deepEqual(await duties(0, 0), [])
})

test("the sound switch of 1.0.0 becomes both volumes", async () => {
  const settings = async sound =>
    (await switchOn({ records: [encode(SETTINGS_1, { sound, brightness: 2, name: 0x421 })] })).open(
      "settings",
    )
  ;(await settings(true)).sees("Effects: 3/3", "Music: 2/3", "Brightness: 2/4")
  ;(await settings(false)).sees("Effects: off", "Music: off", "Brightness: 2/4")
})

for (const [words, message] of [
  ["C5 D5", /starts with the ms of one beat/],
  ["100", /no notes/],
  ["100 H5", /"H5" is not a note/],
  ["100 C5:0", /"C5:0" is not a note/],
])
  test(`the tune "${words}" is refused`, () => assert.throws(() => encodeTune(words.split(" ")), message))
