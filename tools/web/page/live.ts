// Follows the builds of `pocket-arcade play`.
import { byId } from "./dom.ts"
import { setProblem } from "./messages.ts"
import { EVENTS_PATH, type BuildStatus } from "./protocol.ts"

export function followBuilds(ownBuild: string): void {
  let events: EventSource | undefined

  function connect(): void {
    events?.close()
    // A browser allows six connections to a host, so hidden tabs give theirs up.
    if (document.hidden) return
    events = new EventSource(EVENTS_PATH)
    events.onerror = () => (byId("status").textContent = "Server stopped")
    events.onmessage = ({ data }) => {
      const { build, building, error }: BuildStatus = JSON.parse(data)
      if (build !== ownBuild) return location.reload()
      byId("status").textContent = building ? "Building…" : ""
      setProblem("build-error", error)
    }
  }

  document.addEventListener("visibilitychange", connect)
  connect()
}
