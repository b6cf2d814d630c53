// The form that the passes work on: functions of blocks of statements, each a tree.
import { Op } from "./ops.ts"

/** Where code was written, and the call that it was inlined at. */
export interface Origin {
  offset: number
  /** The function's index in the compiler's image. */
  owner: number
  caller?: Origin
}

/** A set of variables, one bit each. */
export type Variables = bigint

/** A statement or an expression. Nodes never change, so trees may share them. */
export interface Node {
  readonly op: number
  /** The number that follows the opcode: a variable, a global, a literal, or an index into a table. */
  readonly operand: number
  readonly args: readonly Node[]
  readonly origin: Origin
  readonly reads: Variables
}

/** Its last statement, and no other, is a jump, a return or a throw. */
export interface Block {
  code: Node[]
  /** Where that leads. Of two, the first is reached by going on and the second by jumping. */
  exits: Block[]
}

export interface Func {
  /** Its index in the compiler's image, by which nodes name it. */
  id: number
  name: number
  flags: number
  tryFrames: number
  /** The variable that each argument arrives in. */
  params: number[]
  variableCount: number
  /** Slots that a closure, a handler or the runtime looks into. They are not variables. */
  pinned: Set<number>
  /** In the order of their code. Nothing jumps to the first. */
  blocks: Block[]
}

export interface Program {
  /** By id. The first is the entry. */
  functions: Map<number, Func>
  /** Globals that are set once, before anything reads them. */
  settled: Set<number>
  header: Buffer
  sections: Buffer[]
}

/** The VM's register for the result of a call is variable 0, so that passes treat it like any other. */
export const RESULT = 0

const bits: Variables[] = []
export const only = (variable: number): Variables => (bits[variable] ??= 1n << BigInt(variable))
export const has = (set: Variables, variable: number): boolean => (set & only(variable)) !== 0n

export function membersOf(set: Variables): number[] {
  const members = []
  const digits = set.toString(2)
  for (let at = digits.indexOf("1"); at >= 0; at = digits.indexOf("1", at + 1))
    members.push(digits.length - 1 - at)
  return members
}

export function node(op: number, operand: number, args: readonly Node[], origin: Origin): Node {
  let reads = op === Op.LoadLocal ? only(operand) : op === Op.JumpIfNullish ? only(RESULT) : 0n
  for (const arg of args) if (arg.reads) reads = reads ? reads | arg.reads : arg.reads
  return { op, operand, args, origin, reads }
}

export const leaf = (op: number, origin: Origin, operand = 0): Node => node(op, operand, [], origin)
export const store = (variable: number, value: Node, origin: Origin): Node =>
  node(Op.StoreLocal, variable, [value], origin)
export const withArgs = (old: Node, args: readonly Node[]): Node =>
  node(old.op, old.operand, args, old.origin)
export const withOperand = (old: Node, operand: number): Node => node(old.op, operand, old.args, old.origin)
export const lastOf = (block: Block): Node => block.code[block.code.length - 1]
export const isLoadOf = (tree: Node, variable: number): boolean =>
  tree.op === Op.LoadLocal && tree.operand === variable

export function setLast(block: Block, statement: Node, exits: Block[]): void {
  block.code[block.code.length - 1] = statement
  block.exits = exits
}

export function isSame(a: Node, b: Node): boolean {
  return a.op === b.op && a.operand === b.operand && a.args.every((arg, i) => isSame(arg, b.args[i]))
}

export function contains(tree: Node, test: (node: Node) => boolean): boolean {
  if (test(tree)) return true
  for (const arg of tree.args) if (contains(arg, test)) return true
  return false
}

export function visit(tree: Node, see: (node: Node) => void): void {
  for (const arg of tree.args) visit(arg, see)
  see(tree)
}

/** Applies `change` from the leaves up. A tree in which nothing changes is given back itself. */
export function rewrite(tree: Node, change: (node: Node) => Node): Node {
  let args: Node[] | undefined
  for (let i = 0; i < tree.args.length; i++) {
    const arg = rewrite(tree.args[i], change)
    if (arg !== tree.args[i]) (args ??= [...tree.args])[i] = arg
  }
  return change(args ? withArgs(tree, args) : tree)
}

export function visitAll(func: Func, see: (node: Node) => void): void {
  for (const { code } of func.blocks) for (const statement of code) visit(statement, see)
}

export function rewriteAll(func: Func, change: (node: Node) => Node): void {
  for (const block of func.blocks) block.code = block.code.map(statement => rewrite(statement, change))
}

export function predecessors({ blocks }: Func): Map<Block, Block[]> {
  const before = new Map<Block, Block[]>()
  for (const block of blocks) before.set(block, [])
  for (const block of blocks) for (const exit of block.exits) before.get(exit)!.push(block)
  return before
}

export const namesFunction = ({ op }: Node): boolean => op === Op.Function || op === Op.MakeClosure

/** How often the program has a node of the kind that `test` picks, by its operand. */
export function countUses({ functions }: Program, test: (node: Node) => boolean): Map<number, number> {
  const uses = new Map<number, number>()
  for (const func of functions.values())
    visitAll(func, found => test(found) && uses.set(found.operand, (uses.get(found.operand) ?? 0) + 1))
  return uses
}
