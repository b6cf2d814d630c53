// Booleans are not numbers: no unary plus and no bitwise operator on one.
import type { Rule } from "eslint"
import ts from "typescript"

interface TypeServices {
  getTypeAtLocation(node: object): ts.Type
}

const BITWISE = /^(&|\||\^|<<|>>|>>>)=?$/

function holdsBoolean(type: ts.Type): boolean {
  return type.isUnion() ? type.types.some(holdsBoolean) : (type.flags & ts.TypeFlags.BooleanLike) !== 0
}

export const noBooleanArithmetic: Rule.RuleModule = {
  meta: {
    messages: {
      plus: "Do not turn a boolean into a number. Write a condition: flag ? a : b.",
      bitwise: "Do not use a bitwise operator on a boolean. Write &&, ||, ! or !==.",
    },
  },
  create(context) {
    const types: TypeServices = context.sourceCode.parserServices
    const isBoolean = (node: object): boolean => holdsBoolean(types.getTypeAtLocation(node))
    const checkOperands = (node: Rule.Node & { operator: string; left: object; right: object }): void => {
      if (BITWISE.test(node.operator) && (isBoolean(node.left) || isBoolean(node.right)))
        context.report({ node, messageId: "bitwise" })
    }
    return {
      BinaryExpression: checkOperands,
      AssignmentExpression: checkOperands,
      UnaryExpression(node) {
        if (node.operator === "+" && isBoolean(node.argument)) context.report({ node, messageId: "plus" })
        if (node.operator === "~" && isBoolean(node.argument)) context.report({ node, messageId: "bitwise" })
      },
    }
  },
}
