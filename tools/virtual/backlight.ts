// The light that the runtime's light bulb service gives, on a module whose backlight pin has a pull-up.
import type { ServiceSettings } from "./service-config.ts"

/** The service drops the low six bits of an intensity, so 1 to 63 drive the pin with no pulse at all. */
const DROPPED_BITS = 6
const PWM_STEPS = 1024

/** From 0 to 1, for an intensity from 0 to 65,535. */
export function lightOf(intensity: number, { dimmable, activeLow }: ServiceSettings = {}): number {
  // At 0 the service lets go of the pin, and the pull-up takes it high.
  if (!intensity) return activeLow ? 0 : 1
  if (!dimmable) return 1
  const steps = intensity >> DROPPED_BITS
  return activeLow ? (steps + 1) / PWM_STEPS : steps / (PWM_STEPS - 1)
}
