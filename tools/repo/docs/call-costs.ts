// Times the engine's calls on the virtual handheld, in a copy of the template that makes them as its menu opens.
import { join } from "node:path"
import { buildFirmware, type Firmware } from "../../compile/build.ts"
import { inScratchFolder } from "../../compile/compiler.ts"
import { loadRuntime } from "../../compile/runtime.ts"
import { readText } from "../../disk/files.ts"
import { powerOn } from "../../harness/power-on.ts"
import { parseScript, playScript, waitForBoot } from "../../harness/script.ts"
import { ROOT } from "../../disk/paths.ts"
import { SAMPLE_ART, SAMPLE_SET_UP, SAMPLES, type Sample } from "./call-samples.ts"
import type { EngineModule } from "./engine-api.ts"

const TEMPLATE = "src/games/template"
/** The VM's clock counts whole milliseconds, so calls are timed in batches. */
const BATCHES = 10
const CALLS_A_BATCH = 100
const PATIENCE_S = 120
const EMPTY_LOOP = "emptyLoop"

/** Each is a function of its own, since one function has room for few variables. */
function timing(name: string, { code }: Sample): string {
  const calls = code.startsWith("await") ? 1 : CALLS_A_BATCH
  return `
  async function time_${name}(): Promise<void> {
    let spentMs = 0
    for (let batch = 0; batch < ${BATCHES}; batch++) {
      await sleep(1)
      forgetMarks()
      syncFields(syncCount)
      const startMs = nowMs()
      for (let i = 0; i < ${calls}; i++) result = ${code}
      spentMs += nowMs() - startMs
    }
    console.log("cost ${name} " + spentMs / ${BATCHES * calls} + " " + typeof result)
  }
  await time_${name}()`
}

function timingGame(modules: EngineModule[]): string {
  const homes = new Map(modules.flatMap(({ name, entries }) => entries.map(entry => [entry.name, name])))
  homes.set("forgetMarks", "changes").set("syncFields", "fields")
  const samples = Object.entries({ [EMPTY_LOOP]: { code: "one" }, ...SAMPLES })
  return `
    import { millis, sleep } from "@devicescript/core"
    ${[...homes].map(([name, home]) => `import { ${name} } from "../../engine/${home}"`).join("\n")}
    import * as art from "./game.art"
    import { game } from "./index"
    import { takeTurns } from "../../device/clock"
    // The clock of the VM moves only when fibers take turns.
    function nowMs(): number {
      takeTurns()
      return millis()
    }
    let result: any
    ${SAMPLE_SET_UP}
    game.open = async () => {
      ${samples.map(([name, sample]) => timing(name, sample)).join("\n")}
      console.log("costs end")
    }`
}

function buildTimingGame(modules: EngineModule[]): Promise<Firmware> {
  const art = `${TEMPLATE}/game.art`
  return inScratchFolder(new Map([[art, readText(join(ROOT, art)) + SAMPLE_ART]]), async folder => {
    const before = process.cwd()
    process.chdir(folder)
    return await buildFirmware({
      games: ["template"],
      edit(sources) {
        const list = "src/generated/games.ts"
        sources.set(`${TEMPLATE}/timing.ts`, timingGame(modules))
        sources.set(list, `${sources.get(list)}import "../games/template/timing"\n`)
      },
    }).finally(() => process.chdir(before))
  })
}

/** Modelled milliseconds by the call's name. */
export async function measureCalls(modules: EngineModule[]): Promise<Map<string, number>> {
  const handheld = powerOn(await loadRuntime(), await buildTimingGame(modules))
  const costs = new Map<string, number>()
  waitForBoot(handheld)
  playScript(handheld, parseScript("a a"))
  for (let seconds = 0; !handheld.log.some(line => line.includes("costs end")); seconds++) {
    if (seconds > PATIENCE_S) throw new Error(`The timing did not end:\n${handheld.log.join("\n")}`)
    handheld.run(1000)
  }
  for (const [, name, ms] of handheld.log.join("\n").matchAll(/cost (\w+) (\S+)/g))
    costs.set(name, Number(ms))
  return new Map([...costs].map(([name, ms]) => [name, ms - costs.get(EMPTY_LOOP)!]))
}
