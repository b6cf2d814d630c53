// Where a module's glass lies over its controller's memory.
import type { PanelModule } from "./board.ts"
import { CONTROLLER_FACTS } from "./controllers.ts"

/** A module may have up to this much memory on each side beyond its controller's usual size, as ST7735 ones do. */
export const MOST_SPARE_PIXELS = 3

/** Along the picture's width or its height, in pixels. */
export interface Axis {
  glass: number
  /** Where the glass starts, counted from the picture's left or top. */
  offset: number
  memory: number
}

export interface Glass {
  /** Whether the memory's columns run along the picture's width. If not, its rows do. */
  isLandscape: boolean
  x: Axis
  y: Axis
}

function axisOf(usualMemory: number, glass = usualMemory, offset = 0): Axis {
  const hasSpare = glass + offset > usualMemory && glass <= usualMemory && offset <= MOST_SPARE_PIXELS
  return { glass, offset, memory: hasSpare ? glass + 2 * offset : usualMemory }
}

export function glassOf({ controller, memory, width, height, offsetX, offsetY }: PanelModule): Glass {
  const { columns, rows } = CONTROLLER_FACTS[controller]
  const isLandscape = memory ? memory === "landscape" : columns > rows
  return {
    isLandscape,
    x: axisOf(isLandscape ? columns : rows, width, offsetX),
    y: axisOf(isLandscape ? rows : columns, height, offsetY),
  }
}
