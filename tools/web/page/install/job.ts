// One visit to a board: asks for its port, connects, shows the progress, and lets the board run again.
import { UserError } from "../../../terminal/errors.ts"
import { bootloaderAdvice, RESET_HINT } from "../../../flash/core/advice.ts"
import { checkChip, type Choice } from "../../../flash/core/install.ts"
import type { Advice, Dialogue, Session } from "../../../flash/core/session.ts"
import type { GameNames } from "../../../saves/naming.ts"
import { byId, element } from "../dom.ts"
import { ask } from "../messages.ts"
import { browserArchive } from "./archive.ts"
import { SerialLink, type Route } from "./serial-link.ts"
import { mark, t } from "../../../terminal/words.ts"

const BAUD = { usual: 460800, slow: 115200 }

const advice = (): Advice => ({
  copyIsKept: t("A copy is kept in this browser."),
  savesAreSafe: t("The saves are safe in this browser."),
  bringBack: name => t("To bring them back, press Restore beside {name} under Backups.", { name }),
  goBack: name =>
    t("To go back to those from before that write, press Restore beside {name} under Backups.", { name }),
  install: t("To install Pocket Arcade, choose the board and press Install."),
  addProgram: t("To add one and keep the saves, choose the board and press Install."),
  finishWrite: t("Press the same button again to finish it."),
  otherRuntime: t('Give such a runtime to "pocket-arcade play --runtime FILE", and install from that page.'),
})

function addLine(text: string, className = ""): void {
  const line = byId("install-log").appendChild(element("p", { textContent: text, className }))
  line.scrollIntoView({ block: "nearest" })
}

export const dialogue: Dialogue = {
  say: addLine,
  canAsk: true,
  howToKeep: mark("To keep a photo or levels, press Stop and put them in under Photos and levels."),
  progress(step, percent) {
    byId("install-step").textContent = `${step}: ${Math.floor(percent)}%`
    byId<HTMLProgressElement>("install-progress").value = percent
  },
  async confirm(text) {
    const answer = await ask({ title: t("Change the board?"), text, yes: t("Go on"), no: t("Stop") })
    if (answer !== "yes") throw new UserError(t("Stopped. The board was not changed."))
  },
  async offer(text) {
    const answer = await ask({
      title: t("Keep what is on the board?"),
      text,
      yes: t("Remove"),
      no: t("Keep"),
    })
    if (!answer) throw new UserError(t("Stopped. The board was not changed."))
    return answer === "no"
  },
}

async function chooseRoute(bootloader?: string): Promise<Route> {
  try {
    return { port: await navigator.serial.requestPort(), bootloader }
  } catch (error) {
    if ((error as Error).name !== "NotFoundError") throw error
    throw new UserError(
      t(
        "No port was chosen. If the board was not listed, use a cable that carries data, not only power, " +
          "or install the driver of its USB bridge (CP210x or CH340).\n" +
          "A board with no bridge may show only in its bootloader. {advice}",
        { advice: bootloaderAdvice(bootloader) },
      ),
    )
  }
}

export async function withBoard(
  route: Route,
  { games, choice }: { games: GameNames[]; choice?: Choice },
  work: (session: Session) => Promise<void>,
): Promise<void> {
  byId("install-step").textContent = t("Connecting…")
  const baud = byId<HTMLInputElement>("slow-link").checked ? BAUD.slow : BAUD.usual
  const link = await SerialLink.on(route, baud, dialogue)
  let mayStayDark: boolean
  try {
    await link.identify()
    checkChip(link.chip, t("The board on this port"), choice)
    dialogue.say(t("Found an {chip}, MAC {mac}.", { chip: link.chip, mac: link.mac }))
    await work({ link, archive: browserArchive, dialogue, advice: advice(), games })
  } finally {
    mayStayDark = await link.close()
  }
  if (mayStayDark) dialogue.say(t(RESET_HINT))
}

const holdPage = (event: Event): void => event.preventDefault()

function setState(state: "busy" | "done" | "failed"): void {
  const isBusy = state === "busy"
  byId("installer").dataset.state = state
  // Refusing the cancel event is not enough: a browser closes the dialog at the second Esc.
  byId("installer").setAttribute("closedby", isBusy ? "none" : "closerequest")
  for (const controls of byId("installer").querySelectorAll("fieldset")) controls.disabled = isBusy
  if (isBusy) addEventListener("beforeunload", holdPage)
  else removeEventListener("beforeunload", holdPage)
}

/** Call it from a click: only then does a browser offer its ports. */
export async function runJob(job: (route: Route) => Promise<void>, bootloader?: string): Promise<void> {
  byId("install-log").replaceChildren()
  byId("install-step").textContent = t("Choose the board's port in the browser's list.")
  byId("install-progress").removeAttribute("value")
  setState("busy")
  try {
    await job(await chooseRoute(bootloader))
    setState("done")
  } catch (error) {
    addLine((error as Error).message, "failure")
    setState("failed")
  }
}
