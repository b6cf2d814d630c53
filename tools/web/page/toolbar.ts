// The controls that are not the handheld's keys.
import { byId, download } from "./dom.ts"
import type { Machine } from "./machine.ts"
import { setProblem } from "./messages.ts"
import type { Screen } from "./screen.ts"
import type { Speaker } from "./speaker.ts"

export function wireToolbar(machine: Machine, screen: Screen, speaker: Speaker): void {
  // A clicked button must not keep the focus, or Space and Enter would go to it and not to the game.
  for (const button of document.querySelectorAll("button"))
    button.onmousedown = event => event.preventDefault()

  byId("power").onclick = () => (machine.handheld ? machine.powerOff() : machine.powerOn())
  byId("restart").onclick = () => machine.powerOn()
  machine.onPower = on => {
    byId("power").setAttribute("aria-checked", String(on))
    byId("device").classList.toggle("off", !on)
    if (on) setProblem("fault")
    else speaker.silence()
  }

  byId("mute").onclick = () => {
    speaker.muted = !speaker.muted
    speaker.silence()
    byId("mute").setAttribute("aria-pressed", String(speaker.muted))
  }
  byId("screenshot").onclick = () => screen.canvas.toBlob(png => png && download(png, ".png"))
}
