// Tells the page, the soak and the benchmark which screen is up. tools/virtual/screen-log.ts reads it.
import { Screen } from "../../generated/formats"

export { Screen }

/** `numbers` are those that tools/formats.ts lists for the screen, with spaces between. */
export function logScreen(screen: Screen, numbers = ""): void {
  console.debug("screen " + screen + " " + numbers)
}
