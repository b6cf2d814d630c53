// Moments at which the VM gives a wrong answer without a word. tools/compile/runtime-watches.ts looks out for them.

export enum MishapKind {
  Condition,
  Dividend,
  Divisor,
  /** `undefined` or NaN was taken for a whole number, which a game's own code may mean. */
  Operand,
  DrawingArgument,
  ColourImage,
  ArrayGap,
}

export interface Mishap {
  kind: MishapKind
  /** The value at fault, if it is a number. */
  value?: number
  /** The program counter of each call under way, innermost first. */
  stack: number[]
}
