// The README's picture: virtual handhelds, each running the flash image, side by side.
import sharp from "sharp"
import { buildFirmware } from "../../compile/build.ts"
import { powerOn } from "../../harness/power-on.ts"
import { loadRuntime } from "../../compile/runtime.ts"
import { loadGameParts } from "../../project/game-tools.ts"
import { tapping, type Scene, type ScenePart } from "../../harness/scene.ts"
import { Screen } from "../../harness/screen.ts"
import { bootHolding, parseScript, playScript, waitForBoot } from "../../harness/script.ts"
import type { Key } from "../../virtual/board.ts"

const FRAME_MS = 60
const FRAMES = 120
const [COLUMNS, WIDTH, HEIGHT, GAP, ZOOM] = [3, 160, 128, 3, 2]

const LAUNCHER: Scene = {
  setUp: "a",
  key: tapping(["", "right", "right", "down", "left", "left", "up", ""], 15),
}

/** The launcher, then each game that has a scene. Their scripts start from the welcome screen. */
async function loadScenes(games: string[]): Promise<Scene[]> {
  const parts = await loadGameParts<ScenePart>("scene", games)
  const scenes = [...parts].map(([game, part]) => {
    const scene = part.scene()
    return { ...scene, setUp: `a right*${games.indexOf(game)} ${scene.setUp}` }
  })
  return [LAUNCHER, ...scenes]
}

export async function captureGames(language?: string): Promise<Buffer> {
  const [runtime, firmware] = await Promise.all([loadRuntime(), buildFirmware({ language })])
  const width = COLUMNS * (WIDTH + GAP) - GAP
  const scenes = await loadScenes(firmware.games)
  const height = Math.ceil(scenes.length / COLUMNS) * (HEIGHT + GAP) - GAP
  const film = Buffer.alloc(width * height * FRAMES * 4, 0xff)
  scenes.forEach(({ save, setUp, key }, index) => {
    const handheld = powerOn(runtime, firmware, { records: save ? [save] : [] })
    waitForBoot(handheld)
    playScript(handheld, parseScript(setUp))
    const corner = Math.floor(index / COLUMNS) * (HEIGHT + GAP) * width + (index % COLUMNS) * (WIDTH + GAP)
    let down: Key | undefined
    for (let frame = 0; frame < FRAMES; frame++) {
      const picture = handheld.picture()
      for (let y = 0; y < HEIGHT; y++)
        film.set(
          picture.rgba.subarray(y * WIDTH * 4, (y + 1) * WIDTH * 4),
          (corner + (frame * height + y) * width) * 4,
        )
      if (down) handheld.setKey(down, false)
      down = key(frame, new Screen(picture))
      if (down) handheld.setKey(down, true)
      handheld.run(FRAME_MS)
    }
  })
  const raw = { width, height: height * FRAMES, channels: 4 as const }
  const zoomed = await sharp(film, { raw })
    .resize(width * ZOOM, undefined, { kernel: "nearest" })
    .raw()
    .toBuffer()
  return sharp(zoomed, {
    raw: { ...raw, width: width * ZOOM, height: raw.height * ZOOM, pageHeight: height * ZOOM },
  })
    .gif({ delay: Array(FRAMES).fill(FRAME_MS), dither: 0, effort: 3 })
    .toBuffer()
}

/** The last frame of the same film. */
export async function captureStill(language: string): Promise<Buffer> {
  const film = await captureGames(language)
  const { pages = 1 } = await sharp(film).metadata()
  return sharp(film, { page: pages - 1 })
    .png({ palette: true })
    .toBuffer()
}

export async function captureSelfTest(): Promise<Buffer> {
  const handheld = powerOn(await loadRuntime(), await buildFirmware())
  bootHolding(handheld, "b")
  return sharp(Buffer.from(handheld.picture().rgba.buffer), {
    raw: { width: WIDTH, height: HEIGHT, channels: 4 },
  })
    .resize(WIDTH * ZOOM, undefined, { kernel: "nearest" })
    .png({ palette: true })
    .toBuffer()
}
