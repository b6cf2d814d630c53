// Tells the firmware which optional parts its board has, so that the compiler leaves out the code of the others.
import type { Board } from "../project/boards/boards.ts"
import { constantsModule } from "./module.ts"

export interface Parts {
  hasBattery: boolean
  canDim: boolean
}

/** An entry that the user wrote takes the file's place, so there its text has to tell. */
export function partsOf({ file, hasOwnEntry, entrySource }: Board): Parts {
  if (!hasOwnEntry) return { hasBattery: !!file.$battery, canDim: "LCD_BL" in file.pins }
  return { hasBattery: /\breadBattery\b/.test(entrySource), canDim: /\bdimmable: *true\b/.test(entrySource) }
}

/** With no board, the code for a battery and for dimming stays in. */
export function partsModule({ hasBattery, canDim }: Parts = { hasBattery: true, canDim: true }): string {
  return constantsModule({ HAS_BATTERY: hasBattery, CAN_DIM: canDim })
}
