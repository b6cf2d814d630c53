// An index below 248 takes one byte and most others take three, so the most used get the low ones.
import { ASCII_NAME, GLOBAL_COUNT_AT, isAsciiName, Section } from "./layout.ts"
import { Op } from "./ops.ts"
import { countUses, namesFunction, rewriteAll, withOperand, type Node, type Program } from "./program.ts"

const namesGlobal = ({ op }: Node): boolean => op === Op.LoadGlobal || op === Op.StoreGlobal
const namesString = ({ op }: Node): boolean => op === Op.AsciiString || op === Op.AsciiField

const mostUsedFirst = (indexes: number[], uses: Map<number, number>): number[] =>
  [...indexes].sort((a, b) => (uses.get(b) ?? 0) - (uses.get(a) ?? 0))

const positionsIn = (order: number[]): Map<number, number> => new Map(order.map((old, i) => [old, i]))

function reorderFunctions(program: Program): Map<number, number> {
  const [entry, ...rest] = program.functions.keys()
  const order = [entry, ...mostUsedFirst(rest, countUses(program, namesFunction))]
  program.functions = new Map(order.map((old, id) => [id, { ...program.functions.get(old)!, id }]))
  return positionsIn(order)
}

function reorderGlobals(program: Program): Map<number, number> {
  const uses = countUses(program, namesGlobal)
  program.header.writeUInt16LE(uses.size, GLOBAL_COUNT_AT)
  return positionsIn(mostUsedFirst([...uses.keys()], uses))
}

/** Service specifications name strings too. Any string that they might name stays where it is. */
function reorderStrings(program: Program): Map<number, number> {
  const table = program.sections[Section.AsciiStrings]
  const specs = program.sections[Section.ServiceSpecs]
  const movable = new Set(Array(table.length / 2).keys())
  for (let at = 0; at < specs.length; at += 2) movable.delete(specs.readUInt16LE(at) - ASCII_NAME)
  const places = [...movable]
  const moves = new Map(
    mostUsedFirst(places, countUses(program, namesString)).map((old, i) => [old, places[i]]),
  )
  const oldTable = Buffer.from(table)
  for (const [old, place] of moves) table.writeUInt16LE(oldTable.readUInt16LE(2 * old), 2 * place)
  for (const func of program.functions.values()) {
    const place = isAsciiName(func.name) ? moves.get(func.name - ASCII_NAME) : undefined
    if (place !== undefined) func.name = ASCII_NAME + place
  }
  return moves
}

export function renumber(program: Program): void {
  const functions = reorderFunctions(program)
  const globals = reorderGlobals(program)
  const strings = reorderStrings(program)
  for (const func of program.functions.values())
    rewriteAll(func, found => {
      const moves = namesFunction(found)
        ? functions
        : namesGlobal(found)
          ? globals
          : namesString(found)
            ? strings
            : undefined
      return moves?.has(found.operand) ? withOperand(found, moves.get(found.operand)!) : found
    })
}
