import { startBuzzer, startLightBulb } from "@devicescript/servers"
import { pins } from "@dsboard/devkit_st7735"
import { Tuning } from "../engine/tuning"
import { startBoard } from "../hardware/board"
import { st7735 } from "../hardware/controllers"
import { runArcade } from "../shell/arcade"

await runArcade(
  await startBoard({
    controller: st7735(),
    clockHz: 26_000_000,
    // Red tab: Tuning.Bgr. Green tab: Tuning.Bgr + Tuning.OffsetX + 2 * Tuning.OffsetY. IPS: Tuning.Inverted.
    tuning: Tuning.None,
    buzzer: startBuzzer({ pin: pins.BUZZER }),
    backlight: startLightBulb({ pin: pins.LCD_BL, dimmable: true }),
  }),
)
