import { startBuzzer, startLightBulb } from "@devicescript/servers"
import { pins } from "@dsboard/odroid_go"
import { Tuning } from "../engine/tuning"
import { startBoard } from "../hardware/board"
import { ili9341 } from "../hardware/controllers"
import { runArcade } from "../shell/arcade"

await runArcade(
  await startBoard({
    controller: ili9341(),
    clockHz: 26_000_000,
    tuning: Tuning.Bgr + Tuning.Turned,
    buzzer: startBuzzer({ pin: pins.BUZZER }),
    backlight: startLightBulb({ pin: pins.LCD_BL, dimmable: true }),
  }),
)
