import * as ds from "@devicescript/core"
import "@devicescript/gpio"

/**
 * The board's pins by label. One that the board lacks is undefined.
 * @devsNative GPIO
 */
export declare const pins: Record<string, ds.IOPin>
