// The README's picture: six virtual handhelds, each running the flash image, side by side.
import { join } from "node:path"
import sharp from "sharp"
import { chaseBall } from "../../harness/bench/sessions.ts"
import { buildFirmware } from "../../compile/build.ts"
import { powerOn } from "../../harness/power-on.ts"
import { loadRuntime } from "../../compile/runtime.ts"
import { readCollection } from "../../games/sokoban/levels/read.ts"
import { ROOT } from "../../paths.ts"
import { Screen } from "../../harness/screen.ts"
import { bootHolding, keysOfMoves, parseScript, playScript, waitForBoot } from "../../harness/script.ts"
import { save2048, saveBlocks, saveSokoban, type Save } from "../../saves/positions.ts"
import type { Key } from "../../virtual/board.ts"

const FRAME_MS = 60
const FRAMES = 120
const [COLUMNS, WIDTH, HEIGHT, GAP, ZOOM] = [3, 160, 128, 3, 2]

interface Scene {
  save?: Save
  /** From the welcome screen to where the recording starts. */
  setUp: string
  /** The key that is down during a frame of the recording. */
  key(frame: number, screen: Screen): Key | undefined
}

const tapping =
  (keys: string[], everyFrames: number): Scene["key"] =>
  frame =>
    frame % everyFrames ? undefined : (keys[(frame / everyFrames) % keys.length] as Key) || undefined

function scenes(): Scene[] {
  const { rows, solution } = readCollection(join(ROOT, "src", "games", "sokoban", "levels", "classic.xsb"))
    .levels[2]
  const well = ["J.......S.", "JJJ.T..SS.", "LLLTTTOOS.", "LZZJJJOOI.", "OOZZSJLLI.", "OOTTSSILI."]
  const drops =
    "left,left,left,up,,right,right,up,,a,right,right,right,right,right,up,,,,a,up,,,left,left,up,,,,"
  return [
    { setUp: "a", key: tapping(["", "right", "right", "down", "left", "left", "up", ""], 15) },
    {
      save: save2048([2, 0, 0, 0, 8, 4, 0, 2, 16, 32, 8, 4, 512, 256, 64, 32], { mode: 1, score: 6204 }),
      setUp: "a a a",
      key: tapping(["left", "down", "right", "down"], 8),
    },
    {
      save: saveBlocks({ rows: well, pieces: "JOIT", held: "S", lines: 26 }, { score: 9340 }),
      setUp: "a right a a a",
      key: tapping(drops.split(","), 4),
    },
    { setUp: "a right*2 a a a a", key: (_, screen) => chaseBall(screen) },
    { save: saveSokoban(rows), setUp: "a right*3 a a", key: tapping(keysOfMoves(solution!), 3) },
    {
      setUp: "a right*4 a a a a",
      key: tapping(["right", "down", "right", "up", "left", "down", "down", "left", "up", "up"], 8),
    },
  ]
}

export async function captureGames(): Promise<Buffer> {
  const [runtime, firmware] = await Promise.all([loadRuntime(), buildFirmware()])
  const width = COLUMNS * (WIDTH + GAP) - GAP
  const height = 2 * HEIGHT + GAP
  const film = Buffer.alloc(width * height * FRAMES * 4, 0xff)
  scenes().forEach(({ save, setUp, key }, index) => {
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
