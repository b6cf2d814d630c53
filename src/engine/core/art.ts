import { ART } from "../../generated/flash"

/** Where a picture, palette or sound starts in `ART`. */
export function artOffset(id: number): number {
  return ART.getAt(id << 1, "u16")
}
