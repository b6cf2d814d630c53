// Finds what compiles in a game and then goes wrong without a word. quick-devs.js calls it inside the compiler,
// whose program is already type-checked. docs/typescript.md lists the faults.
import { changesOwnTarget } from "./order.js"
import { roundsRemainder, silentFaultsFor } from "./silent-faults.js"
import { treeTools } from "./tree.js"

const GAME_FILE = /^(\.\/)?src\/games\//

/**
 * Adds to each game's file in the compiler's `report` its `warnings`, and its `roundedRemainders`: the lines on
 * which a fraction that `%` drops would have been dropped anyway.
 */
export function checkGames(ts, compiler, report) {
  const tools = treeTools(ts, compiler)
  const checks = [...silentFaultsFor(tools), node => changesOwnTarget(tools, node)]
  for (const source of report.sources) {
    const path = source.path.replaceAll("\\", "/")
    if (!GAME_FILE.test(path)) continue
    const file = compiler.tree.getSourceFile(path)
    const lineOf = node => file.getLineAndCharacterOfPosition(node.getStart()).line + 1
    const nodes = tools.nodesIn(file)
    source.warnings = nodes.flatMap(node =>
      checks
        .map(check => check(node))
        .filter(Boolean)
        .map(advice => `${path}:${lineOf(node)}: warning: ${advice}`),
    )
    const remainders = nodes.filter(tools.isRemainder)
    const exact = remainders.filter(node => !roundsRemainder(tools, node)).map(lineOf)
    source.roundedRemainders = remainders.map(lineOf).filter(line => !exact.includes(line))
  }
}
