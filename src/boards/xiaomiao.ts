import { startBuzzer } from "@devicescript/servers"
import { pins } from "@dsboard/xiaomiao"
import { Tuning } from "../engine/tuning"
import { startBoard } from "../hardware/board"
import { st7735 } from "../hardware/controllers"
import { runArcade } from "../shell/arcade"

await runArcade(
  await startBoard({
    controller: st7735(),
    clockHz: 26_000_000,
    tuning: Tuning.None,
    buzzer: startBuzzer({ pin: pins.BUZZER }),
  }),
)
