// Follows the builds of `pocket-arcade play`.
import { byId } from "./dom.ts"
import { setProblem } from "./messages.ts"
import { EVENTS_PATH, type BuildStatus } from "./protocol.ts"
import { t } from "../../terminal/words.ts"

/** A reload would cut a write to a board short, or hide how it went. */
function reloadWhenFree(): void {
  const installer = byId<HTMLDialogElement>("installer")
  if (installer.open) installer.onclose = () => location.reload()
  else location.reload()
}

export function followBuilds(ownBuild: string): void {
  let events: EventSource | undefined

  function connect(): void {
    events?.close()
    // A browser allows six connections to a host, so hidden tabs give theirs up.
    if (document.hidden) return
    events = new EventSource(EVENTS_PATH)
    events.onerror = () => (byId("status").textContent = t("Server stopped"))
    events.onmessage = ({ data }) => {
      const { build, building, error }: BuildStatus = JSON.parse(data)
      if (build !== ownBuild) return reloadWhenFree()
      byId("status").textContent = building ? t("Building…") : ""
      setProblem("build-error", error)
    }
  }

  document.addEventListener("visibilitychange", connect)
  connect()
}
