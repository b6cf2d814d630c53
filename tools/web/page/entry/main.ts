import { withSourceLines, type DebugInfo } from "../../../compile/debug-info.ts"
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
import { wireLanguage } from "../language.ts"
import { followBuilds } from "../live.ts"
import { Machine, type Parts } from "../machine.ts"
import { notify, setProblem, wireMessages } from "../messages.ts"
import { BUILD_FILE, DEBUG_FILE, inLanguage, MANIFEST_FILE, RUNTIME_FILE } from "../protocol.ts"
import type { BoardBuild, Manifest, Variant } from "../protocol.ts"
import { Saves } from "../saves.ts"
import { Screen } from "../screen.ts"
import { wireShare } from "../share/share.ts"
import { Speaker } from "../speaker.ts"
import { TabLock } from "../tab-lock.ts"
import { wireToolbar } from "../toolbar.ts"
import { wireWarnings } from "../warnings.ts"
import { t } from "../../../terminal/words.ts"

async function debugInfo(variant: Variant): Promise<DebugInfo> {
  return (await get(inLanguage(DEBUG_FILE, variant))).json()
}

async function explained(message: string, variant: Variant): Promise<string> {
  try {
    return withSourceLines(message, await debugInfo(variant))
  } catch {
    return message
  }
}

async function play(parts: Parts, { games, liveReload }: Manifest, variant: Variant): Promise<void> {
  const { wiring, slowdown = 1 } = parts
  const shelf = new Shelf(parts.image)
  await shelf.load()
  const machine = new Machine({ ...parts, image: shelf.image })
  const lock = new TabLock(wiring.id)
  const saves = new Saves(wiring.id, lock)
  const speaker = new Speaker()
  const pollControls = wireControls(wiring, machine)
  const screen = new Screen(wiring)
  byId("board").textContent =
    slowdown > 1 ? t("{board}, slowed {slowdown} times", { board: t(wiring.name), slowdown }) : t(wiring.name)
  machine.onTone = tone => speaker.play(tone)
  machine.onSave = records => saves.keep(records)
  machine.onFault = async ({ message }) => setProblem("fault", await explained(message, variant))
  machine.onIgnoredRecord = async report => notify(await explained(report, variant))
  if (liveReload) wireWarnings(machine, await debugInfo(variant))
  shelf.onImage = () => machine.install(shelf.image)
  wireLibrary(shelf, () => machine.pause())
  wireToolbar(machine, screen, speaker)
  const page = wireBackup({ machine, saves, lock, games, archive: keepPageBackup })
  wireInstaller(parts.runtime, page, games, () => shelf.items, variant)
  wireShare(shelf, () => machine.pause())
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

/** A language whose firmware cannot be had still has its page. */
async function buildIn(variant: Variant): Promise<BoardBuild | undefined> {
  if (!variant) return undefined
  // `play` builds it only now.
  byId("status").textContent = t("Getting the firmware…")
  try {
    return await (await get(inLanguage(BUILD_FILE, variant))).json()
  } catch (error) {
    notify(t("The games are not available in this language: {cause}", { cause: (error as Error).message }))
  } finally {
    byId("status").textContent = ""
  }
}

wireMessages()
try {
  const manifest: Manifest = await (await get(MANIFEST_FILE)).json()
  const { build, liveReload, slowdown, firmware } = manifest
  const wanted = await wireLanguage(manifest)
  if (liveReload) followBuilds(build)
  if (firmware) {
    // Not compileStreaming, which fails on a host that gives .wasm the wrong type.
    const runtime = await WebAssembly.compile(await (await get(RUNTIME_FILE)).arrayBuffer())
    const other = await buildIn(wanted)
    const { wiring, image, config } = { ...firmware, ...other }
    await play(
      { runtime, slowdown, wiring, image: fromBase64(image), config: fromBase64(config) },
      manifest,
      other && wanted,
    )
  }
} catch (error) {
  byId("restart").onclick = () => location.reload()
  setProblem("fault", t("The page could not start: {cause}", { cause: (error as Error).message }))
}
