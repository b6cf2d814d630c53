// The controls that are not the handheld's keys.
import { byId, download } from "./dom.ts"
import type { Machine } from "./machine.ts"
import { setProblem } from "./messages.ts"
import type { Screen } from "./screen.ts"
import type { Speaker } from "./speaker.ts"
import { recall, remember } from "./storage.ts"

export function wireToolbar(machine: Machine, screen: Screen, speaker: Speaker): void {
  // A button must not keep the focus, or Space and Enter would go to it and not to the game.
  for (const button of document.querySelectorAll<HTMLElement>("button:not(#library *)")) {
    button.onmousedown = event => event.preventDefault()
    // One of the handheld's own keys may be pressed again and again.
    if (!button.dataset.key) button.addEventListener("click", () => button.blur())
  }

  byId("power").onclick = () => (machine.handheld ? machine.shutDown() : machine.powerOn())
  byId("restart").onclick = () => machine.powerOn()
  machine.onPower = on => {
    byId("power").setAttribute("aria-checked", String(on))
    byId("device").classList.toggle("off", !on)
    if (on) setProblem("fault")
    else speaker.silence()
  }

  function setMuted(muted: boolean): void {
    speaker.muted = muted
    speaker.silence()
    byId("mute").setAttribute("aria-pressed", String(muted))
  }
  setMuted(recall("muted") === "true")
  byId("mute").onclick = () => {
    setMuted(!speaker.muted)
    remember("muted", String(speaker.muted))
  }
  byId("screenshot").onclick = () => screen.canvas.toBlob(png => png && download(png, ".png"))
}
