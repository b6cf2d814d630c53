// What a game may import, read from the engine's sources and their comments.
import { join } from "node:path"
import ts from "typescript"
import { listFiles } from "../../disk/files.ts"
import { ROOT } from "../../disk/paths.ts"

export interface Entry {
  name: string
  signature: string
  comment: string
  isCall: boolean
  /** Of an interface or an enum. */
  members: Entry[]
}

export interface EngineModule {
  name: string
  entries: Entry[]
}

const ENGINE = join(ROOT, "src", "engine")
/** It is for a board's entry. */
const NOT_FOR_GAMES = ["tuning"]
const HIDING_TAGS = ["internal", "deprecated"]

const oneLine = (text: string): string =>
  text.replace(/\s+/g, " ").replace(/\( /g, "(").replace(/, \)/g, ")").trim()

/** The tags of a node, and of the `export { }` around it. */
function isHidden(node: ts.Node): boolean {
  const nodes = ts.isExportSpecifier(node) ? [node, node.parent.parent] : [node]
  return nodes.flatMap(each => ts.getJSDocTags(each)).some(tag => HIDING_TAGS.includes(tag.tagName.text))
}

function commentOf(node: ts.Node): string {
  const commented = ts.isExportSpecifier(node) ? node.parent.parent : node
  const comment = ts.getJSDocCommentsAndTags(commented).findLast(ts.isJSDoc)?.comment
  return oneLine(ts.getTextOfJSDocComment(comment) ?? "")
}

function signatureOf(name: string, node: ts.Declaration, checker: ts.TypeChecker): string {
  if (ts.isEnumDeclaration(node)) return `enum ${name}`
  if (ts.isInterfaceDeclaration(node)) return `interface ${name}`
  if (ts.isEnumMember(node)) return name
  if (ts.isPropertySignature(node)) return oneLine(node.getText())
  if (ts.isFunctionDeclaration(node))
    return oneLine(
      `${name}(${node.parameters.map(each => each.getText()).join(", ")}): ${node.type!.getText()}`,
    )
  const type = checker.getBaseTypeOfLiteralType(checker.getTypeAtLocation(node))
  const [call] = type.getCallSignatures()
  if (call) return name + checker.signatureToString(call)
  return `${name}: ${(node as ts.VariableDeclaration).type?.getText() ?? checker.typeToString(type)}`
}

function entryOf(name: string, node: ts.Declaration, checker: ts.TypeChecker): Entry {
  const hasMembers = ts.isEnumDeclaration(node) || ts.isInterfaceDeclaration(node)
  const members: ts.NamedDeclaration[] = hasMembers ? [...node.members] : []
  return {
    name,
    signature: signatureOf(name, node, checker),
    comment: commentOf(node),
    isCall: checker.getTypeAtLocation(node).getCallSignatures().length > 0,
    members: members
      .filter(each => !isHidden(each))
      .map(each => entryOf(each.name!.getText(), each, checker)),
  }
}

/** Each `export { }` on the way from a module's export to its declaration, and then that. */
function declarationsOf(symbol: ts.Symbol, checker: ts.TypeChecker): ts.Declaration[] {
  const next = symbol.flags & ts.SymbolFlags.Alias ? checker.getImmediateAliasedSymbol(symbol) : undefined
  return [symbol.declarations![0], ...(next ? declarationsOf(next, checker) : [])]
}

/** `generated` holds the modules that a build writes, by project path. */
export function readEngine(generated: Map<string, string>): EngineModule[] {
  const names = listFiles(ENGINE)
    .flatMap(file => /^([\w-]+)\.ts$/.exec(file)?.[1] ?? [])
    .filter(name => !NOT_FOR_GAMES.includes(name))
  const pathOf = (name: string): string => join(ENGINE, `${name}.ts`)
  const options = { noLib: true, types: [], target: ts.ScriptTarget.ES2022, module: ts.ModuleKind.CommonJS }
  const made = new Map([...generated].map(([path, text]) => [join(ROOT, path), text]))
  const host = ts.createCompilerHost(options, true)
  host.readFile = path => made.get(join(path)) ?? ts.sys.readFile(path)
  host.fileExists = path => host.readFile(path) !== undefined
  host.directoryExists = undefined
  const program = ts.createProgram(names.map(pathOf), options, host)
  const checker = program.getTypeChecker()

  function entriesOf(name: string): Entry[] {
    const file = program.getSourceFile(pathOf(name))!
    const exported = checker.getExportsOfModule(checker.getSymbolAtLocation(file)!)
    return exported
      .sort((a, b) => a.declarations![0].pos - b.declarations![0].pos)
      .flatMap(symbol => {
        const way = declarationsOf(symbol, checker)
        if (way.some(isHidden)) return []
        const comment = way.map(commentOf).findLast(Boolean) ?? ""
        return { ...entryOf(symbol.name, way.at(-1)!, checker), comment }
      })
  }
  return names.map(name => ({ name, entries: entriesOf(name) })).filter(({ entries }) => entries.length)
}
