// What DeviceScript's compiler refuses, with a workaround for each. docs/typescript.md lists them.

/** Contents by project path. */
type Texts = ReadonlyMap<string, string>

const MOST_LITERAL_BYTES = 57_344

interface Fault {
  message: RegExp
  /** What the source has from the error's place on, where the message alone does not tell. */
  source?: RegExp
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
    message: /Property '(a?(sin|cos|tan)|atan2)' does not exist on type 'Math'/,
    advice:
      "There is no trigonometry. Work the values out beforehand, and keep them in an array or a hex literal.",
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
  const rows =
    path &&
    sources
      .get(path.replaceAll("\\", "/"))
      ?.split("\n")
      .slice(Number(row) - 1)
  if (!rows || !rows.length) return [line]
  const rest = rows.join("\n").slice(Number(column) - 1)
  const fault = FAULTS.find(({ message, source }) => message.test(line) && (!source || source.test(rest)))
  // The compiler's guess for Math.sin is Math.sign.
  return fault ? [line.replace(/ Did you mean .*/, ""), `    ${rows[0].trim()}`, `  ${fault.advice}`] : [line]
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
