// `x += f()` reads x after the call, which matters only if the call changes x.

const numbers = new WeakMap()
let count = 0

function numberOf(declaration) {
  if (!numbers.has(declaration)) numbers.set(declaration, count++)
  return numbers.get(declaration)
}

/**
 * Names a variable, field or element so that two mentions of it get one name. `given` has the names of the
 * parameters and the `this` of the call that `node` is in.
 */
function nameOf(tools, expression, given) {
  const { ts, bare, declarationOf } = tools
  const node = bare(expression)
  if (node.kind === ts.SyntaxKind.ThisKeyword) return given.get("this")
  if (ts.isIdentifier(node)) {
    const declaration = declarationOf(node)
    if (given.has(declaration)) return given.get(declaration)
    return declaration && `#${numberOf(declaration)}`
  }
  if (ts.isLiteralExpression(node)) return node.text
  if (!ts.isPropertyAccessExpression(node) && !ts.isElementAccessExpression(node)) return undefined
  const owner = nameOf(tools, node.expression, given)
  const key = node.name?.text ?? nameOf(tools, node.argumentExpression, given)
  return owner && key && `${owner}[${key}]`
}

/** The function that a call runs, if the source shows it, with the names that its `this` and its variables have. */
function enter(tools, call, given) {
  const { ts, checker, bare, nodesIn, isInLibrary } = tools
  const callee = checker.getResolvedSignature(call)?.declaration
  if (!callee?.body || isInLibrary(callee)) return undefined
  // Each call has variables of its own, even in a recursion.
  const inner = new Map(
    nodesIn(callee.body)
      .filter(ts.isVariableDeclaration)
      .map(local => [local, undefined]),
  )
  const method = bare(call.expression)
  inner.set("this", ts.isPropertyAccessExpression(method) && nameOf(tools, method.expression, given))
  callee.parameters.forEach((parameter, i) =>
    inner.set(parameter, call.arguments[i] && nameOf(tools, call.arguments[i], given)),
  )
  return { callee, inner }
}

function writes(tools, code, name, given, visited) {
  return tools.nodesIn(code).some(node => {
    const target = tools.targetOf(node)
    // To assign to a parameter changes nothing of the caller's.
    const isParameter = target && tools.ts.isIdentifier(target) && given.has(tools.declarationOf(target))
    if (target) return !isParameter && nameOf(tools, target, given) === name
    const { callee, inner } = (tools.ts.isCallExpression(node) && enter(tools, node, given)) || {}
    return callee && !visited.has(callee) && writes(tools, callee.body, name, inner, visited.add(callee))
  })
}

export function changesOwnTarget(tools, node) {
  const operator = tools.operatorOf(node)
  if (!operator || operator === "=" || !tools.targetOf(node)) return undefined
  const given = new Map([["this", "this"]])
  const name = nameOf(tools, node.left, given)
  if (!name || !writes(tools, node.right, name, given, new Set())) return undefined
  const target = node.left.getText()
  const spelledOut = `${target} = ${target} ${operator.slice(0, -1)} (...)`
  return `the right side changes ${target}, and ${operator} reads it afterwards, not before. Write ${spelledOut}, or work out the right side first, into a const.`
}
