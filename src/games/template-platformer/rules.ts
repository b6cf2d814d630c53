// The rules know nothing of keys, the screen or sound, so they can be tested alone.
import { field, flag, loading, signedField } from "../../engine/fields"
import { flagsUnder, loadMap, moveBox, placesOf, replaceTiles, Side, syncTiles } from "../../engine/map"
import { Box, overlaps } from "../../engine/overlap"
import { clock, mode, score, setScore } from "../../engine/session"
import { COIN, FLOWER, GOAL, LEVEL, PRIZE, SKY } from "./game.art"

export enum Event {
  None,
  Jumped,
  Scored,
  Hurt,
  Won,
}
export type Slime = Box & { home: number; isAlive: boolean }

const RUN_SPEED = 2
// Up and down, speeds are in quarters of a pixel a step.
const JUMP_SPEED = -15
const BOUNCE_SPEED = -9
const FASTEST_FALL = 16
const PIT_Y = 128
/** A slime strolls this far to each side of its home, a pixel in every `SLIME_STEPS`. */
const RANGE = 16
const SLIME_STEPS = 3

export const hero = { x: 0, y: 0, width: 6, height: 8, fall: 0, run: 0, facesLeft: false, stands: false }
export let slimes: Slime[] = []
export let lives = 0
export let scoredAt = -1

function placeHero(): void {
  hero.x = 24
  hero.y = 96
  hero.fall = 0
}

export function startGame(): void {
  loadMap(LEVEL)
  slimes = placesOf(FLOWER).map(({ x, y }) => ({ x, y, width: 8, height: 8, home: x, isAlive: true }))
  lives = mode === 0 ? 3 : 1
  placeHero()
}

function loseLife(): Event {
  lives--
  placeHero()
  return Event.Hurt
}

function gain(points: number): Event {
  setScore(score + points)
  scoredAt = clock
  return Event.Scored
}

function meet(slime: Slime): Event {
  if (hero.fall <= 0) return loseLife()
  slime.isAlive = false
  hero.fall = BOUNCE_SPEED
  return gain(2)
}

/** One step. `across` is -1, 0 or 1. */
export function advance(across: number, wantsJump: boolean): Event {
  let event = wantsJump && hero.stands ? Event.Jumped : Event.None
  const fall = event === Event.Jumped ? JUMP_SPEED : Math.min(hero.fall + 1, FASTEST_FALL)
  // To whole pixels, rounded up, so that a hero who stands still presses on the ground.
  const stopped = moveBox(hero, across * RUN_SPEED, (fall + 3) >> 2)
  hero.fall = stopped & (Side.Top | Side.Bottom) ? 0 : fall
  hero.stands = (stopped & Side.Bottom) !== 0
  hero.run = across
  if (across !== 0) hero.facesLeft = across < 0
  if (hero.y > PIT_Y) return loseLife()

  // A round trip is four ranges long.
  const gone = (Math.idiv(clock, SLIME_STEPS) + RANGE) % (4 * RANGE)
  const stroll = Math.abs(gone - 2 * RANGE) - RANGE
  const { length } = slimes
  // Slimes take turns to move, since a sprite that has not changed is not sent to the panel.
  for (let i = clock % SLIME_STEPS; i < length; i += SLIME_STEPS) slimes[i].x = slimes[i].home + stroll
  // They are listed from left to right, so only those near the hero are tested.
  const reach = hero.x + hero.width
  for (let i = 0; i < length && slimes[i].x < reach; i++) {
    const slime = slimes[i]
    if (slime.x > reach - 16 && slime.isAlive && overlaps(hero, slime)) event = meet(slime)
  }

  const flags = flagsUnder(hero)
  if (flags & GOAL) return Event.Won
  return flags & PRIZE ? gain(replaceTiles(hero, PRIZE, SKY)) : event
}

/** One list serves both to save and to load. The shell adds the mode, the score and the clock. */
export function syncGame(): void {
  if (loading) startGame()
  hero.x = field(hero.x, 12)
  hero.y = signedField(hero.y, 10)
  hero.fall = signedField(hero.fall, 6)
  hero.facesLeft = flag(hero.facesLeft)
  hero.stands = flag(hero.stands)
  lives = field(lives, 2)
  for (const slime of slimes) {
    slime.x = field(slime.x, 12)
    slime.isAlive = flag(slime.isAlive)
  }
  syncTiles(COIN, SKY)
}
