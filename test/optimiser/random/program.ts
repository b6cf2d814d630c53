// Random programs that print what they do. A seed gives the same program whichever others share its file.
import { Dice } from "./dice.ts"
import { call, literal } from "./expressions.ts"
import type { Scope } from "./scope.ts"
import { functionOf } from "./statements.ts"

/** Of the runtime's own errors only the fact is printed, since the optimiser may swap two reads that both throw. */
const SHARED = `// @ts-nocheck
import { sleep } from "@devicescript/core"
const box: any = {}
const list: any[] = [0, 0]
let notes = 0
// It changes a global and a field, so a read that is moved past it shows.
function note(value: any): any {
  notes++
  box.notes = notes
  console.log("" + value)
  return value
}
function caught(error: any): void {
  note(typeof error === "number" ? "caught " + error : "caught an error")
}
async function attempt(work: any): Promise<void> {
  try {
    note(await work())
  } catch (error) {
    caught(error)
  }
}
function begin(seed: number): void {
  notes = 0
  box.a = 1
  box.b = 2
  list[0] = 3
  list[1] = 4
  note("program " + seed)
}
`

/** How deeply each function's statements nest. */
const DEPTHS = [0, 0, 1, 1, 2]

export function randomProgram(seed: number): string {
  const dice = new Dice(seed)
  const [early, late, constant, copy, other] = ["early", "late", "constant", "copy", "other"].map(kind =>
    dice.name(kind),
  )
  const scope: Scope = {
    dice,
    variables: [early, late],
    constants: [constant, copy, "notes", "box.notes"],
    callees: [],
    owner: { name: "", isAsync: true, calls: 1 },
    loops: 0,
    mayBreak: false,
  }
  const functions = DEPTHS.map(depth => {
    const callee = { name: dice.name("f"), isAsync: depth > 0 && dice.oneIn(2), calls: 1 }
    const { parameters, body } = functionOf(scope, callee, depth)
    scope.callees.push(callee)
    return `${callee.isAsync ? "async " : ""}function ${callee.name}(${parameters}) ${body}`
  })
  const last = scope.callees.at(-1)!.name
  const attempt = (work: string): string => `await attempt(async () => ${work});`
  // The first attempt reads some globals before they are set. The other fiber changes one during a wait.
  return `${functions.join("\n")}
async function ${other}() {
  await sleep(10);
  ${early} = note(${literal(scope)});
}
begin(${seed});
let ${early}: any = ${literal(scope)};
const ${constant}: any = ${literal(scope)};
${dice.oneIn(3) ? attempt(`await ${last}()`) : ""}
let ${late}: any = ${literal(scope)};
const ${copy}: any = ${dice.pick([constant, early, "box.a"])};
${other}.start();
${attempt(`await ${last}(${dice.some(3, 3, () => literal(scope)).join(", ")})`)}
${dice.some(2, 3, () => attempt(call(scope, 1))).join("\n")}
await sleep(50);
note(${dice.pick([early, late])});
note(box.a + " " + box.b + " " + list[0] + " " + list[1]);
`
}

/** One file that runs a program for each seed. Each starts by printing "program SEED", and the file ends with "end". */
export const randomPrograms = (seeds: number[]): string =>
  `${SHARED}${seeds.map(randomProgram).join("\n")}note("end");\nthrow "stop";\n`
