import { LightBulb } from "@devicescript/core"
import { DONE, newWorker, startJob } from "../device/workers"
import { listen } from "./roles"

/** Gives the function that sets the backlight. A write to a service that is absent never returns, so a worker does it. */
export function dimmerOf(backlight: LightBulb): (level: number) => void {
  listen(backlight)
  const dimmer = newWorker()
  return level =>
    startJob(dimmer, async () => {
      await backlight.intensity.write(level)
      return DONE
    })
}
