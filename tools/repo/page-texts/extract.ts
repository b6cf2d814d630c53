// All that the page can say, in English: from index.html, from the code and from the board files.
import { readdirSync } from "node:fs"
import { join } from "node:path"
import ts from "typescript"
import { readText } from "../../disk/files.ts"
import { ROOT } from "../../disk/paths.ts"
import { boardIds, loadBoard } from "../../project/boards/boards.ts"

const TOOLS = join(ROOT, "tools")
const MARKERS = ["t", "mark"]

/** Reads index.html as page/language.ts walks it. */
function htmlTexts(html: string): string[] {
  const flat = html
    .replace(/(?<= data-sentence>).*?(?=<\/p>)/gs, sentence => {
      let count = 0
      return sentence.replace(/<(\w+)>.*?<\/\1>/gs, () => `{${++count}}`)
    })
    .replace(/<(code|noscript|\w+(?= translate="no"))\b.*?<\/\1\s*>/gs, "<>")
  const attributes = [...flat.matchAll(/\s(?:aria-label|title)="([^"]*)"/g)].map(([, text]) => text)
  return [...flat.split(/<[^>]*>/), ...attributes]
    .map(text => text.trim().replace(/\s+/g, " "))
    .filter(text => /[a-z]/.test(text))
}

/** What an expression can be: a string, strings that are added, either of two, or any in a table. */
function literals(node: ts.Node): string[] {
  if (ts.isStringLiteralLike(node)) return [node.text]
  if (ts.isConditionalExpression(node)) return [node.whenTrue, node.whenFalse].flatMap(literals)
  if (ts.isObjectLiteralExpression(node))
    return node.properties.filter(ts.isPropertyAssignment).flatMap(({ initializer }) => literals(initializer))
  if (ts.isBinaryExpression(node) && node.operatorToken.kind === ts.SyntaxKind.PlusToken)
    return literals(node.left).flatMap(left => literals(node.right).map(right => left + right))
  return []
}

/** What is given to `t` or `mark`, and the `text` of each `Sentence`. */
function codeTexts(source: string): string[] {
  const hasSentences = /\b(ContentError|Sentence|spell)\b.* from ".*errors\.ts"|interface Sentence/.test(
    source,
  )
  if (!hasSentences && !source.includes('/words.ts"')) return []
  const texts: string[] = []
  function visit(node: ts.Node): void {
    if (
      ts.isCallExpression(node) &&
      ts.isIdentifier(node.expression) &&
      MARKERS.includes(node.expression.text)
    )
      texts.push(...literals(node.arguments[0]))
    const isNamed = ts.isPropertyAssignment(node) || ts.isVariableDeclaration(node)
    if (
      hasSentences &&
      isNamed &&
      node.initializer &&
      ts.isIdentifier(node.name) &&
      node.name.text === "text"
    )
      texts.push(...literals(node.initializer))
    ts.forEachChild(node, visit)
  }
  visit(ts.createSourceFile("source.ts", source, ts.ScriptTarget.Latest))
  return texts
}

export function pageTexts(): string[] {
  const sources = readdirSync(TOOLS, { recursive: true, encoding: "utf8" }).filter(path =>
    path.endsWith(".ts"),
  )
  const boards = boardIds().map(id => loadBoard(id))
  const texts = [
    ...htmlTexts(readText(join(TOOLS, "web", "page", "index.html"))),
    ...sources.sort().flatMap(path => codeTexts(readText(join(TOOLS, path)))),
    ...boards.flatMap(({ wiring, file }) => [wiring.name, file.$bootloader ?? ""]),
  ]
  return [...new Set(texts)].filter(Boolean)
}
