// A game as it stands behind a menu.
import { Image } from "@devicescript/graphics"
import { keepListening } from "../../device/contacts"
import { canvas } from "../../device/device"
import { palette } from "../../device/screen"
import { INTERFACE_COLOUR_COUNT, PALETTE_BYTES } from "../../generated/formats"
import { markAll } from "../changes"
import { Colour, showsPhoto } from "./colours"
import { usePen, usePlainPen } from "./pen"

const CHANNELS = 3
/** What a rectangle of each colour becomes: the HUD's slate goes dark, and white, grey and gold go slate. */
const QUIET_COLOURS = hex`00 03 03 00 03 05 06 07 08 09 0a 0b 0c 0d 0e 0f`

/** Whether `drawBackdrop` is running the game's `draw`, which may then save the time of its HUD and fine detail. */
export let isBackdrop = false

function drawQuietRectangle(x: number, y: number, width: number, height: number, colour: number): void {
  canvas.fillRect(x, y, width, height, QUIET_COLOURS[colour])
}

function drawUnlessLettering(mask: Image, x: number, y: number, colour: number): void {
  const isLettering = colour !== Colour.Night && colour < INTERFACE_COLOUR_COUNT
  if (!isLettering) canvas.drawTransparentImage(mask, x, y, colour)
}

/** Draws a game without its HUD and lettering, to stand behind a box that would cut through them. */
export function drawBackdrop(draw: (all: boolean) => void): void {
  usePen(drawQuietRectangle, drawUnlessLettering)
  isBackdrop = true
  try {
    draw(true)
  } finally {
    isBackdrop = false
    usePlainPen()
  }
}

/** Darkens all but the interface's colours, until the next `clear` with a palette. */
export function dim(): void {
  markAll()
  if (showsPhoto) return
  keepListening()
  for (let i = INTERFACE_COLOUR_COUNT * CHANNELS; i < PALETTE_BYTES; i++) {
    const night = palette[i % CHANNELS]
    palette[i] = (palette[i] + 2 * night) / 3
  }
  keepListening()
}
