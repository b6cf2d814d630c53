import { withSourceLines } from "../../../compile/debug-info.ts"
import { wireBackup } from "../backup.ts"
import { fromBase64 } from "../base64.ts"
import { wireLibrary } from "../content/library.ts"
import { Shelf } from "../content/shelf.ts"
import { wireCustody } from "../custody.ts"
import { byId } from "../dom.ts"
import { get } from "../get.ts"
import { wireControls } from "../input/controls.ts"
import { keepPageBackup } from "../install/archive.ts"
import { wireInstaller } from "../install/installer.ts"
import { followBuilds } from "../live.ts"
import { Machine, type Parts } from "../machine.ts"
import { notify, setProblem, wireMessages } from "../messages.ts"
import { DEBUG_FILE, MANIFEST_FILE, RUNTIME_FILE, type Manifest } from "../protocol.ts"
import { Saves } from "../saves.ts"
import { Screen } from "../screen.ts"
import { wireShare } from "../share/share.ts"
import { Speaker } from "../speaker.ts"
import { TabLock } from "../tab-lock.ts"
import { wireToolbar } from "../toolbar.ts"

async function explained(message: string): Promise<string> {
  try {
    return withSourceLines(message, await (await get(DEBUG_FILE)).json())
  } catch {
    return message
  }
}

async function play(parts: Parts, games: Manifest["games"]): Promise<void> {
  const { wiring, slowdown = 1 } = parts
  const shelf = new Shelf(parts.image)
  await shelf.load()
  const machine = new Machine({ ...parts, image: shelf.image })
  const lock = new TabLock(wiring.id)
  const saves = new Saves(wiring.id, lock)
  const speaker = new Speaker()
  const pollControls = wireControls(wiring, machine)
  const screen = new Screen(wiring)
  byId("board").textContent = slowdown > 1 ? `${wiring.name}, slowed ${slowdown} times` : wiring.name
  machine.onTone = tone => speaker.play(tone)
  machine.onSave = records => saves.keep(records)
  machine.onFault = async ({ message }) => setProblem("fault", await explained(message))
  machine.onIgnoredRecord = async report => notify(await explained(report))
  shelf.onImage = () => machine.install(shelf.image)
  wireLibrary(shelf, () => machine.pause())
  wireToolbar(machine, screen, speaker)
  const page = wireBackup({ machine, saves, lock, games, archive: keepPageBackup })
  wireInstaller(parts.runtime, page, games, () => shelf.items)
  wireShare(
    () => shelf.image,
    () => machine.pause(),
  )
  wireCustody(machine, saves, lock)

  let lastMs: number | undefined
  requestAnimationFrame(function frame(nowMs: number): void {
    requestAnimationFrame(frame)
    pollControls()
    machine.advance(nowMs - (lastMs ?? nowMs))
    lastMs = nowMs
    screen.show(machine.handheld)
    document.body.classList.toggle("naming", !!machine.scene.name)
  })
}

wireMessages()
try {
  const { build, liveReload, slowdown, firmware, games }: Manifest = await (await get(MANIFEST_FILE)).json()
  if (liveReload) followBuilds(build)
  if (firmware) {
    // Not compileStreaming, which fails on a host that gives .wasm the wrong type.
    const runtime = await WebAssembly.compile(await (await get(RUNTIME_FILE)).arrayBuffer())
    const { wiring, image, config } = firmware
    await play({ runtime, slowdown, wiring, image: fromBase64(image), config: fromBase64(config) }, games)
  }
} catch (error) {
  byId("restart").onclick = () => location.reload()
  setProblem("fault", `The page could not start: ${(error as Error).message}`)
}
