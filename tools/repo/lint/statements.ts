// Ways of writing that the firmware does without, as options of `no-restricted-syntax`.

const NO_ELSE = "IfStatement[alternate=null]"
const CALL = ":matches(CallExpression, NewExpression)"
/** From an argument down to a part of it, short of a function's body. */
const PART = ":not(:function, BlockStatement)"
const ARGUMENT_DEPTH = 6

const assignmentsInArguments = Array.from({ length: ARGUMENT_DEPTH }, (_, depth) =>
  depth === 0
    ? `${CALL} > AssignmentExpression.arguments`
    : `${CALL} > ${PART}.arguments > ${`${PART} > `.repeat(depth - 1)}AssignmentExpression`,
)

export const TRICKS = [
  {
    selector: [
      `${NO_ELSE} > ${NO_ELSE}.consequent`,
      `${NO_ELSE} > BlockStatement.consequent[body.length=1] > ${NO_ELSE}`,
    ].join(", "),
    message: "This if is the whole body of another. Join the conditions with &&, or return early.",
  },
  {
    selector: "MemberExpression[computed=true] > TaggedTemplateExpression.object[tag.name='hex']",
    message: "Give this table a name that says what its entries mean.",
  },
  {
    selector: assignmentsInArguments.join(", "),
    message: "Do not assign inside an argument. Write two statements.",
  },
]
