// What DeviceScript's compiler refuses, with a workaround for each. docs/typescript.md lists them.

/** Contents by project path. */
type Texts = ReadonlyMap<string, string>

const MOST_LITERAL_BYTES = 57_344

interface Fault {
  message: RegExp
  /** What the source has from the error's place on, where the message alone does not tell. */
  source?: RegExp
  /** How many variables the file must declare before that place. */
  leastVariables?: number
  advice: string
}

const FAULTS: Fault[] = [
  {
    message: /Internal error/,
    source: /^[^\n]*\bblit\(/,
    advice:
      "A written-out call of blit crashes the compiler. Use copyImage, or spread an array: blit(...args).",
  },
  {
    message: /Internal error/,
    source: /^(export )?(async )?function\b/,
    advice: "A function with overloads crashes the compiler. Keep one signature, with optional parameters.",
  },
  {
    message: /'(Ui|I)nt\d+\w*Array'|'Float\d+Array'|'ArrayBuffer'|'DataView'/,
    advice:
      "There are no typed arrays. Use Buffer.alloc(n) for bytes, with getAt and setAt for wider numbers.",
  },
  {
    message: /unknown name/,
    source: /^[\w$]+\s*[,}]/,
    advice: "An imported name cannot be a shorthand property. Write it out, as in { step: step }.",
  },
  {
    message: /unsupported (class member|initializer)/,
    source: /^(\w+ )*[gs]et /,
    advice: "There are no getters or setters. Use a method or a plain function.",
  },
  { message: /DoStatement/, advice: "There is no do loop. Write for (;;) { ...; if (!condition) break }." },
  {
    message: /todo array assignment|unhandled assignment/,
    advice: "There is no destructuring assignment. Assign one variable at a time, and swap through a third.",
  },
  {
    message: /variable not assigned yet/,
    source: /^[[{]/,
    advice: "A for-of loop cannot destructure. Name the element, and take it apart in the loop's body.",
  },
  {
    message: /closure references to loop variables/,
    advice:
      "A closure cannot use a loop's variable. Move the loop's body into a function, and pass it the variable.",
  },
  {
    message: /unsupported initializer MethodDeclaration/,
    advice: "An object cannot have method shorthand. Write name: () => { ... }, or use a class.",
  },
  {
    message: /'this' cannot be used here/,
    advice: "A field's arrow function cannot use this. Make it a method.",
  },
  {
    message: /TS9999/,
    source: /^super\s*\./,
    advice:
      "There is no super.method(). Give the base class's method another name, and call that through this.",
  },
  {
    message: /initializers on static members/,
    advice: "A static field cannot have a value. Use a const or a let outside the class.",
  },
  {
    message: /LabeledStatement/,
    advice: "There are no labels. Move the loops into a function and return from it, or keep a flag.",
  },
  {
    message: /unhandled operator/,
    source: /^[^\n=]*(\?\?|\|\||&&)=/,
    advice: "There is no ??=, ||= or &&=. Write it out, as in a = a ?? b.",
  },
  {
    message: /unhandled operator/,
    source: /^[^\n]*\sin\s/,
    advice: "There is no in operator. Write object[key] !== undefined.",
  },
  {
    message: /RegularExpressionLiteral/,
    advice: "There are no regular expressions. Use indexOf, startsWith, split or charCodeAt.",
  },
  {
    message: /Internal error: Assertion failed/,
    leastVariables: 100,
    advice:
      "A function with hundreds of variables crashes the compiler. Split it, or keep the values in an array.",
  },
  {
    message: /Property 'splice' does not exist on type '.*\]'/,
    advice:
      "Arrays have no splice. list.insert(i, -n) removes n elements at i, and list.insert(i, n) makes room for n.",
  },
  {
    message: /Property 'concat' does not exist on type '.*\]'/,
    advice: "Arrays have no concat. Write [...a, ...b], or add to one with a.pushRange(b).",
  },
  {
    message: /Property 'reverse' does not exist on type '.*\]'/,
    advice:
      "Arrays have no reverse. For a reversed copy, write list.map((_, i) => list[list.length - 1 - i]).",
  },
  {
    message: /Property '(repeat|padStart|padEnd)' does not exist on type '(string|".*")'/,
    advice: "Strings have no repeat, padStart or padEnd. Add to the string in a loop.",
  },
  {
    message: /Cannot find name '(Weak)?(Map|Set)'/,
    advice: "There is no Map or Set. Use an array, or an object of type Record<string, T> with Object.keys.",
  },
  {
    message: /Property 'entries' does not exist on type 'ObjectConstructor'/,
    advice: "There is no Object.entries. Loop over Object.keys(object), and read object[key].",
  },
  {
    message: /Property 'trunc' does not exist on type 'Math'/,
    advice: "There is no Math.trunc. Write Math.idiv(x, 1) or x | 0, for numbers within 32 bits.",
  },
  {
    message: /Property 'hypot' does not exist on type 'Math'/,
    advice: "There is no Math.hypot. Write Math.sqrt(x * x + y * y).",
  },
  {
    message: /Property '(a?(sin|cos|tan)|atan2)' does not exist on type 'Math'/,
    advice: "Math has no trigonometry. Import sin, cos and atan2 from engine/angles.",
  },
  {
    message: /Property '(toString|toFixed)' does not exist on type '(number|-?[\d.]+)'/,
    advice: 'Numbers have no methods. Write "" + n, after Math.round if need be.',
  },
]

/** The text with its comments and strings blanked, so that places stay where they are. */
const codeOf = (text: string): string =>
  text.replace(/\/\/.*|\/\*[^]*?\*\/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g, part =>
    part.replace(/./g, " "),
  )

const placeOf = (path: string, text: string, index: number): string =>
  `${path}:${text.slice(0, index).split("\n").length}`

function explainLine(line: string, sources: Texts): string[] {
  const [, path, row, column] = /^(.+?)\((\d+),(\d+)\): error/.exec(line) ?? []
  const lines = (path && sources.get(path.replaceAll("\\", "/"))?.split("\n")) || []
  const rows = lines.slice(Number(row) - 1)
  if (!rows.length) return [line]
  const rest = rows.join("\n").slice(Number(column) - 1)
  const variables =
    lines
      .slice(0, Number(row))
      .join("\n")
      .split(/\b(?:let|const) /).length - 1
  const fault = FAULTS.find(
    ({ message, source, leastVariables = 0 }) =>
      message.test(line) && (!source || source.test(rest)) && variables >= leastVariables,
  )
  // TypeScript takes splice for slice and sin for sign, and offers a setting that the compiler does not have.
  const withoutLibrary = line.replace(/ Do you need to change your target library.*/, "")
  if (!fault) return [withoutLibrary]
  return [withoutLibrary.replace(/ Did you mean .*/, ""), `    ${rows[0].trim()}`, `  ${fault.advice}`]
}

/** The compiler gives no place for these. */
function longLiterals(sources: Texts): string[] {
  return [...sources].flatMap(([path, text]) =>
    [...codeOf(text).matchAll(/\bhex`([^`]*)`/g)].flatMap(({ 1: digits, index }) => {
      const bytes = digits.replace(/\s/g, "").length / 2
      if (bytes <= MOST_LITERAL_BYTES) return []
      const size = `${bytes.toLocaleString("en")} bytes, and ${MOST_LITERAL_BYTES.toLocaleString("en")} can be read`
      return `${placeOf(path, text, index)}: this hex literal has ${size}. Split it into several.`
    }),
  )
}

/** The compiler's output without its stack traces, and with a workaround for each known fault. */
export function explainCompiler(output: string, sources: Texts): string {
  const lines = output
    .replace(/^(\w*Error: .*\n)?( +at .*(\n|$))+/gm, "")
    .trim()
    .split(/\r?\n/)
  return [...lines.flatMap(line => explainLine(line, sources)), ...longLiterals(sources)].join("\n")
}
