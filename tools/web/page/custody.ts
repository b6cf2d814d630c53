// Looks after the player's progress as the page comes and goes, and as the handheld moves between tabs.
import { checkRecords, type RecordProblem, type Records } from "../../saves/check.ts"
import { byId, download } from "./dom.ts"
import type { Machine } from "./machine.ts"
import { ask, withdrawOffers } from "./messages.ts"
import type { Saves } from "./saves.ts"
import type { TabLock } from "./tab-lock.ts"
import { t } from "../../terminal/words.ts"

/** Loads what is whole of the stored saves, and lists what is not. */
function loadStored(machine: Machine, saves: Saves): { whole: Records; problems: RecordProblem[] } {
  try {
    const whole = saves.load()
    const problems = checkRecords(whole)
    for (const { key } of problems) whole.delete(key)
    machine.load(whole)
    return { whole, problems }
  } catch {
    machine.load(new Map())
    return { whole: new Map(), problems: [{ key: t("All saves"), problem: t("they cannot be read") }] }
  }
}

export function wireCustody(machine: Machine, saves: Saves, lock: TabLock): void {
  /** Offers the damaged saves as a file until the player gives them up, or another tab takes over. */
  async function offerDamaged(damaged: RecordProblem[]): Promise<void> {
    while (lock.isHeld) {
      const answer = await ask({
        title: t("Some saves in this browser are damaged"),
        text: t(
          "Going on overwrites these, and keeps any others. You can download a copy of everything first.",
        ),
        damaged,
        yes: t("Go on without them"),
        no: t("Download a copy"),
      })
      if (answer === "yes") return
      if (answer === "no") download(new Blob([saves.text()]), "-damaged.json")
    }
  }

  function showElsewhere(isElsewhere: boolean): void {
    document.body.classList.toggle("elsewhere", isElsewhere)
    for (const id of ["power", "download", "open"]) byId<HTMLButtonElement>(id).disabled = isElsewhere
    document.body.classList.remove("waiting")
  }

  lock.onGain = async () => {
    const { whole, problems } = loadStored(machine, saves)
    if (problems.length) await offerDamaged(problems)
    if (!lock.isHeld) return
    if (problems.length) saves.keep(whole)
    machine.powerOn()
    showElsewhere(false)
  }
  lock.onLettingGo = () => machine.shutDown()
  lock.onElsewhere = () => {
    machine.powerOff()
    withdrawOffers()
    showElsewhere(true)
  }
  // A vacant handheld is not taken at once: its tab may only be reloading, or handing it to a third.
  lock.onVacancy = isFree => document.body.classList.toggle("vacant", isFree)
  byId("take-over").onclick = () => lock.takeOver()

  // A phone may end a hidden page with no further event.
  addEventListener("blur", () => machine.pause())
  // A tab that crashed says nothing, so one that comes into view asks again.
  document.addEventListener("visibilitychange", () => (document.hidden ? machine.pause() : lock.open()))
  addEventListener("pagehide", () => lock.release())
  addEventListener("pageshow", ({ persisted }) => persisted && lock.open())
  lock.open()
}
