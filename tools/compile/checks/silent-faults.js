// Each check takes a node of the syntax tree, and gives advice if the VM would get it wrong.

const MOST_LITERAL_BYTES = 57_344

const isFraction = value => Number.isFinite(value) && !Number.isInteger(value)

/** Whether only the whole part of a remainder is used, as in `Math.floor(t % 4)` and `(t % 4) | 0`. */
export function roundsRemainder({ ts, libraryCallOf, operatorOf }, node) {
  let user = node.parent
  while (ts.isParenthesizedExpression(user)) user = user.parent
  const isBitwise = /^([|&^]|<<|>>>?)$/.test(operatorOf(user) ?? "")
  return operatorOf(node) === "%" && (isBitwise || libraryCallOf(user) === "Math.floor")
}

export function silentFaultsFor(tools) {
  const { ts, checker, bare, valueOf, operatorOf, targetOf, libraryCallOf, constantOf } = tools

  /** A constant with a fraction, or the sum of one and a variable. */
  function fractionIn(expression) {
    const node = valueOf(expression)
    const isSum = constantOf(node) === undefined && ["+", "-"].includes(operatorOf(node))
    const isNumber = () => checker.getTypeAtLocation(node).flags & ts.TypeFlags.NumberLike
    const parts = isSum && isNumber() ? [node.left, node.right] : [node]
    return parts.map(part => constantOf(bare(part))).find(isFraction)
  }

  function arrayLength(node) {
    const target = targetOf(node)
    if (!target || !ts.isPropertyAccessExpression(target) || target.name.text !== "length") return
    if (!checker.isArrayLikeType(checker.getTypeAtLocation(target.expression))) return
    if (checker.getTypeAtLocation(target.expression).flags & ts.TypeFlags.Any) return
    const list = target.expression.getText()
    return `setting an array's length removes nothing, and can abort the runtime later. Empty it with ${list}.insert(0, -${list}.length), or shorten it with pop().`
  }

  function remainder(node) {
    if (!tools.isRemainder(node)) return
    const dividend = roundsRemainder(tools, node) ? undefined : fractionIn(node.left)
    const fraction = fractionIn(node.right) ?? dividend
    if (fraction === undefined || constantOf(node) !== undefined) return
    return `% drops fractions, such as the ${fraction} here. For a % b, write a - b * Math.floor(a / b).`
  }

  function condition(node) {
    const isTest = ts.isIfStatement(node) || ts.isWhileStatement(node)
    const isLogical = ["&&", "||"].includes(operatorOf(node))
    const tested =
      (isTest && node.expression) ||
      (node.operator === ts.SyntaxKind.ExclamationToken && node.operand) ||
      (isLogical && node.left) ||
      node.condition
    // The compiler decides a constant condition itself, and rightly.
    if (!tested || constantOf(isLogical ? node : tested) !== undefined || fractionIn(tested) === undefined)
      return
    return `a fraction counts as false. Compare it: ${tested.getText()} !== 0.`
  }

  function enumMember(node) {
    if (!ts.isEnumMember(node) || checker.getConstantValue(node) !== undefined) return
    return `the enum member ${node.name.getText()} is not set from literals or other members, which makes it undefined. Write the number, or use a const.`
  }

  function longLiteral(node) {
    const isHex = ts.isTaggedTemplateExpression(node) && node.tag.getText() === "hex"
    if (!isHex && !ts.isStringLiteral(node)) return
    const bytes = isHex ? node.template.text.replace(/\/\/.*|\s/g, "").length / 2 : node.text.length
    if (bytes <= MOST_LITERAL_BYTES) return
    return `only the first ${MOST_LITERAL_BYTES.toLocaleString("en")} bytes of this literal can be read. Split it into several.`
  }

  function minOrMax({ arguments: given, expression }) {
    const countOf = argument =>
      ts.isSpreadElement(argument) ? checker.getTypeAtLocation(argument.expression).target?.fixedLength : 1
    if (given.reduce((sum, argument) => sum + countOf(argument), 0) === 2) return
    const name = `Math.${bare(expression).name?.text ?? "min"}`
    return `${name} takes exactly two numbers, and ignores any more. Write ${name}(a, ${name}(b, c)), or loop over a list.`
  }

  /** The virtual handheld sees the rest: a colour is given only for a mask, but may be given in error. */
  function drawImage({ arguments: [image, , , colour] }) {
    const made = valueOf(image)
    const isAlloc = libraryCallOf(made) === "Image.alloc"
    const isMask = isAlloc ? !made.arguments[2] || constantOf(made.arguments[2]) === 1 : colour
    if (isMask) return
    return "this call draws only 2 rows in 8 of a 16-colour image. Use paint, or useImage and copyImage, from engine/canvas."
  }

  const turnImage = () => "this call writes outside the image's memory. Turn the art beforehand."

  function notToThrow({ expression }) {
    if (!/\.not\(\)\s*\.toThrow$/.test(expression.getText())) return
    return "not() is ignored before toThrow(). Call the function plainly: the test fails if it throws."
  }

  const CALLS = new Map([
    ["Math.min", minOrMax],
    ["Math.max", minOrMax],
    ["Image.drawImage", drawImage],
    ["Image.drawTransparentImage", drawImage],
    ["Image.transposed", turnImage],
    ["Image.rotated", turnImage],
    ["Expect.toThrow", notToThrow],
  ])

  /** Without strict null checks, the types allow `paint(undefined)`. */
  function undefinedArgument(node) {
    const isMissing = argument => ["undefined", "null"].includes(valueOf(argument).getText())
    if (!ts.isCallExpression(node) || !node.arguments.some(isMissing)) return
    const callee = checker.getResolvedSignature(node)?.declaration
    if (!callee?.getSourceFile().fileName.includes("src/engine/")) return
    const parameter = callee.parameters.find((parameter, i) => {
      const isNumber = checker.getTypeAtLocation(parameter).flags & ts.TypeFlags.NumberLike
      const isNeeded = !parameter.questionToken && !parameter.initializer
      return isNumber && isNeeded && node.arguments[i] && isMissing(node.arguments[i])
    })
    if (!parameter) return
    return `${node.expression.getText()} needs a number for ${parameter.name.getText()}, and takes this for 0. Give it one, or leave the call out.`
  }

  const libraryCall = node => CALLS.get(libraryCallOf(node))?.(node)
  return [arrayLength, remainder, condition, enumMember, longLiteral, libraryCall, undefinedArgument]
}
