// Questions about the compiler's syntax tree. `ts` is the compiler's own copy of TypeScript, 4.9.

export function treeTools(ts, compiler) {
  const { checker } = compiler
  const Kind = ts.SyntaxKind

  function nodesIn(node, found = []) {
    found.push(node)
    ts.forEachChild(node, child => void nodesIn(child, found))
    return found
  }

  /** The expression inside any brackets and casts. */
  function bare(node) {
    const isWrapper = ts.isParenthesizedExpression(node) || ts.isAsExpression(node)
    return isWrapper || ts.isNonNullExpression(node) ? bare(node.expression) : node
  }

  /** The first declaration of what a name stands for, through any imports. */
  function declarationOf(node) {
    const symbol = checker.getSymbolAtLocation(node)
    const isImport = symbol && symbol.flags & ts.SymbolFlags.Alias
    return (isImport ? checker.getAliasedSymbol(symbol) : symbol)?.valueDeclaration
  }

  /** An expression, or for the name of a constant, what it was set to. */
  function valueOf(node, seen = new Set()) {
    const inner = bare(node)
    const declaration = ts.isIdentifier(inner) && declarationOf(inner)
    const isConstant = declaration && ts.getCombinedNodeFlags(declaration) & ts.NodeFlags.Const
    if (!isConstant || !ts.isVariableDeclaration(declaration) || !declaration.initializer) return inner
    return seen.has(declaration) ? inner : valueOf(declaration.initializer, seen.add(declaration))
  }

  const operatorOf = node => (ts.isBinaryExpression(node) ? node.operatorToken.getText() : undefined)

  /** What an assignment, `++` or `--` writes to. */
  function targetOf(node) {
    if (node.operator === Kind.PlusPlusToken || node.operator === Kind.MinusMinusToken)
      return bare(node.operand)
    const kind = ts.isBinaryExpression(node) && node.operatorToken.kind
    return kind >= Kind.FirstAssignment && kind <= Kind.LastAssignment ? bare(node.left) : undefined
  }

  /** For a call of a method of DeviceScript's library, its name, such as "Math.min". */
  function libraryCallOf(node) {
    const declaration = ts.isCallExpression(node) && checker.getResolvedSignature(node)?.declaration
    if (!declaration || !isInLibrary(declaration)) return undefined
    return `${declaration.parent.name?.text}.${declaration.name?.text}`
  }

  const isInLibrary = node => node.getSourceFile().fileName.includes("node_modules/@devicescript/")

  return {
    ts,
    checker,
    nodesIn,
    bare,
    declarationOf,
    valueOf,
    operatorOf,
    targetOf,
    libraryCallOf,
    isInLibrary,
    isRemainder: node => operatorOf(node) === "%" || operatorOf(node) === "%=",
    /** The value of an expression that the compiler works out itself. */
    constantOf: node => compiler.constantFold(node)?.val,
  }
}
