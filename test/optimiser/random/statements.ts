// Random statements and functions. Every loop is counted and no function calls a later one, so all of them end.
import { assignment, call, expression } from "./expressions.ts"
import { MOST_PASSES, type Callee, type Scope } from "./scope.ts"

const EXPRESSION_DEPTH = 3

const value = (scope: Scope): string => expression(scope, scope.dice.below(EXPRESSION_DEPTH + 1))
const indented = (lines: string[]): string => `{\n${lines.join("\n").replace(/^/gm, "  ")}\n}`
const within = (scope: Scope, changes: Partial<Scope> = {}): Scope => ({
  ...scope,
  variables: [...scope.variables],
  constants: [...scope.constants],
  callees: [...scope.callees],
  ...changes,
})

function block(outer: Scope, depth: number, first: string[] = []): string {
  const scope = within(outer)
  return indented([...first, ...scope.dice.some(1, 2, () => statement(scope, depth - 1))])
}

function declaration(scope: Scope): string {
  const { dice } = scope
  const name = dice.name("v")
  const isConstant = dice.oneIn(2)
  const start = !isConstant && dice.oneIn(4) ? "" : ` = ${value(scope)}`
  scope[isConstant ? "constants" : "variables"].push(name)
  return `${isConstant ? "const" : "let"} ${name}: any${start};`
}

/** A value that is used only after something else has happened, or after it has been tested. */
function heldValue(scope: Scope): string {
  const name = scope.dice.name("held")
  const start = `const ${name}: any = ${expression(scope, scope.dice.below(3))};`
  const between = scope.dice.pick([
    () => `${call(scope, 0)};`,
    () => `${assignment(scope, 0)};`,
    () => `if (${name})`,
    () => `if (${value(scope)})`,
  ])
  return `${start}\n${between()} note(${name});`
}

function exit(scope: Scope): string {
  const ways = [`return ${value(scope)};`, `return ${value(scope)};`, `throw ${scope.dice.below(9) + 1};`]
  if (scope.mayBreak) ways.push("break;", "break;")
  if (scope.loops > 0) ways.push("continue;", "continue;")
  return `if (${value(scope)}) ${scope.dice.pick(ways)}`
}

function loop(scope: Scope, depth: number): string {
  const { dice, constants, loops } = scope
  const i = dice.name("i")
  const inside = within(scope, { constants: [...constants, i], loops: loops + 1, mayBreak: true })
  return dice.pick([
    () => `for (let ${i} = 0; ${i} < ${dice.below(MOST_PASSES + 1)}; ${i}++) ${block(inside, depth)}`,
    () => `for (const ${i} of [${value(scope)}, ${value(scope)}]) ${block(inside, depth)}`,
    () => `let ${i} = 0;\nwhile (${i}++ < ${MOST_PASSES} && ${value(inside)}) ${block(inside, depth)}`,
    () => `let ${i} = 0;\nwhile (true) ${block(inside, depth, [`if (++${i} > ${MOST_PASSES}) break;`])}`,
  ])()
}

function switchOf(scope: Scope, depth: number): string {
  const { dice } = scope
  const inside = within(scope, { mayBreak: true })
  const labels = ["case 0", "case 1", `case ${expression(scope, 1)} as any`, "default"].filter(() => !dice.oneIn(4))
  const clauses = labels.map(label => `${label}: ${block(inside, depth)}${dice.oneIn(3) ? "" : " break;"}`)
  return `switch (${value(scope)} & 3) ${indented(clauses)}`
}

function tryOf(scope: Scope, depth: number): string {
  const handler = (): string => `catch (error) ${block(scope, depth, ["caught(error);"])}`
  const cleanUp = (): string => `finally ${block(scope, depth)}`
  const ending = scope.dice.pick([handler, handler, cleanUp, () => `${handler()} ${cleanUp()}`])
  return `try ${block(scope, depth)} ${ending()}`
}

function closure(scope: Scope, depth: number): string {
  const callee = { name: scope.dice.name("closure"), isAsync: false, calls: 1 }
  const { parameters, body } = functionOf(scope, callee, depth - 1)
  scope.callees.push(callee)
  const firstCall = call({ ...scope, callees: [callee] }, 1)
  return `const ${callee.name} = (${parameters}) => ${body};\nnote(${firstCall});`
}

function statement(scope: Scope, depth: number): string {
  const simple = [
    () => declaration(scope),
    () => heldValue(scope),
    () => heldValue(scope),
    () => `${assignment(scope, EXPRESSION_DEPTH - 1)};`,
    () => `${assignment(scope, 0)};`,
    () => `note(${value(scope)});`,
    () => `${call(scope, 1)};`,
    () => exit(scope),
  ]
  if (scope.owner.isAsync) simple.push(() => "await sleep(10);")
  const nested = [
    () => `if (${value(scope)}) ${block(scope, depth)}`,
    () => `if (${value(scope)}) ${block(scope, depth)} else ${block(scope, depth)}`,
    () => loop(scope, depth),
    () => loop(scope, depth),
    () => switchOf(scope, depth),
    () => tryOf(scope, depth),
  ]
  // The compiler refuses a closure over a loop's variables.
  if (scope.loops === 0) nested.push(() => closure(scope, depth))
  return scope.dice.pick(depth > 0 && scope.dice.oneIn(2) ? nested : simple)()
}

/** The shallower a function, the shorter, so that some are small enough to be inlined at every call. */
export function functionOf(outer: Scope, owner: Callee, depth: number): { parameters: string; body: string } {
  const { dice } = outer
  const names = dice.some(0, 3, () => dice.name("p"))
  const scope = within(outer, { owner, variables: [...outer.variables, ...names], loops: 0, mayBreak: false })
  const lines = dice.some(depth, 2 * depth + 1, () => statement(scope, depth))
  if (depth > 0) lines.push(`note(${dice.pick(scope.variables)});`)
  if (!dice.oneIn(6)) lines.push(`return ${value(scope)};`)
  return { parameters: names.map(name => `${name}?: any`).join(", "), body: indented(lines) }
}
