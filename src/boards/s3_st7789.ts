import { startBuzzer, startLightBulb } from "@devicescript/servers"
import { pins } from "@dsboard/s3_st7789"
import { Tuning } from "../engine/tuning"
import { startBoard } from "../hardware/board"
import { st7789 } from "../hardware/controllers"
import { runArcade } from "../shell/arcade"

await runArcade(
  await startBoard({
    controller: st7789(),
    clockHz: 40_000_000,
    tuning: Tuning.Inverted,
    buzzer: startBuzzer({ pin: pins.BUZZER }),
    backlight: startLightBulb({ pin: pins.LCD_BL, dimmable: true }),
  }),
)
