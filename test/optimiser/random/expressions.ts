// Random expressions. No variable is given a string or an object, so nothing grows until memory runs out.
import { takeCallee, type Scope } from "./scope.ts"

const COMMON_LITERALS = ["0", "0", "1", "1", "2", "3", "(-1)", "true", "false", "undefined"]
/** The edges of the integer encodings, of shifts and of 32 bits, and what is no integer. */
const RARE_LITERALS = [
  ...["31", "32", "111", "112", "(-17)", "248", "65536", "2147483647", "(-2147483648)", "4294967295"],
  ...["0.5", "(-1.5)", "(-0)", "NaN", "Infinity", "null"],
]
const UNARY = ["-", "+", "~", "!", "!!"]
/** After `as any`, TypeScript cannot take a `<` for the start of type arguments. */
const ARITHMETIC = ["+", "+", "-", "-", "*", "/", "&", "|", "^", "as any <<", ">>", ">>>"]
const COMPARISONS = ["as any <", "<=", ">", ">=", "===", "!=="]
const SPECIAL_CASES = ["=== 0", "!== 0", "| 0", "- 0", "=== undefined", "!== undefined", "== null", "% 3"]
const ASSIGNMENTS = ["=", "=", "=", "+=", "-=", "^="]

export const literal = ({ dice }: Scope): string => dice.pick(dice.oneIn(4) ? RARE_LITERALS : COMMON_LITERALS)

/** One of the objects' members that every program shares. */
function member(scope: Scope, depth: number): string {
  return scope.dice.oneIn(2) ? `box.${scope.dice.pick(["a", "b"])}` : `list[${expression(scope, depth)} & 1]`
}

export function assignment(scope: Scope, depth: number): string {
  const { dice, variables } = scope
  const target = dice.oneIn(4) ? member(scope, 0) : dice.pick(variables)
  return `${target} ${dice.pick(ASSIGNMENTS)} ${expression(scope, depth)}`
}

/** It may have too few arguments, or too many. */
export function call(scope: Scope, depth: number): string {
  const callee = takeCallee(scope)
  if (!callee) return `note(${expression(scope, depth)})`
  const text = `${callee.name}(${scope.dice.some(0, 3, () => expression(scope, depth)).join(", ")})`
  return callee.isAsync ? `(await ${text})` : text
}

export function expression(scope: Scope, depth: number): string {
  const { dice, variables, constants } = scope
  if (depth <= 0) return dice.oneIn(3) ? literal(scope) : dice.pick([...variables, ...constants])
  const inner = (): string => expression(scope, dice.below(depth))
  return dice.pick([
    () => `(${dice.pick(UNARY)}${inner()})`,
    () => `(${inner()} ${dice.pick(ARITHMETIC)} ${inner()})`,
    () => `(${inner()} ${dice.pick(ARITHMETIC)} ${inner()})`,
    () => `(${literal(scope)} ${dice.pick([...ARITHMETIC, ...COMPARISONS])} ${literal(scope)})`,
    () => `(${inner()} ${dice.pick(COMPARISONS)} ${inner()})`,
    () => `(${inner()} ${dice.pick(SPECIAL_CASES)})`,
    () => `(${inner()} ${dice.pick(["&&", "||", "&&", "||", "??"])} ${inner()})`,
    () => `(${inner()} ? ${inner()} : ${inner()})`,
    () => `(${assignment(scope, depth - 1)})`,
    () => `(${dice.pick(variables)}${dice.pick(["++", "--"])})`,
    () => member(scope, depth - 1),
    () => call(scope, depth - 1),
    () => call(scope, depth - 1),
    () => `note(${inner()})`,
    () =>
      dice.pick([
        () => `Math.${dice.pick(["abs", "floor"])}(${inner()})`,
        () => `Math.${dice.pick(["min", "max", "imul"])}(${inner()}, ${inner()})`,
        () => `[${inner()}, ${inner()}][${dice.below(3)}]`,
        () => `(typeof ${inner()} === "number")`,
        () => `("" + ${inner()}).length`,
        () => `(${inner()} ? box : undefined)?.a`,
        // This one may throw.
        () => `(${inner()} ? undefined : box).a`,
      ])(),
  ])()
}
