// What the firmware's files import. A module is named by its path from src with no extension: `engine/fields`.
import type { Rule } from "eslint"
import { existsSync, readFileSync } from "node:fs"
import { join, posix, relative, sep } from "node:path"
import ts from "typescript"

export class ImportGraph {
  /** The module that is being linted. */
  readonly self: string
  private readonly src: string
  private readonly known = new Map<string, string[]>()

  constructor({ cwd, filename }: Rule.RuleContext) {
    this.src = join(cwd, "src")
    this.self = relative(this.src, filename).split(sep).join("/").replace(/\.ts$/, "")
  }

  private fileOf(module: string): string {
    return join(this.src, `${module}.ts`)
  }

  /** A package keeps its name. */
  resolve(specifier: string, from: string): string {
    if (!specifier.startsWith(".")) return specifier
    const module = posix.join(posix.dirname(from), specifier)
    const index = posix.join(module, "index")
    return !existsSync(this.fileOf(module)) && existsSync(this.fileOf(index)) ? index : module
  }

  /** Generated modules count as importing nothing, so that the result is the same whether they exist or not. */
  private importsOf(module: string): string[] {
    if (module.startsWith("generated/") || !existsSync(this.fileOf(module))) return []
    if (!this.known.has(module)) {
      const { importedFiles } = ts.preProcessFile(readFileSync(this.fileOf(module), "utf8"))
      this.known.set(
        module,
        importedFiles.map(({ fileName }) => this.resolve(fileName, module)),
      )
    }
    return this.known.get(module)!
  }

  /** The shortest chain of imports from `start` to a goal, going on only from modules that `follows` accepts. */
  chain(
    start: string,
    isGoal: (module: string) => boolean,
    follows?: (module: string) => boolean,
  ): string[] | undefined {
    const chains = new Map([[start, [start]]])
    for (const [module, chain] of chains) {
      if (isGoal(module)) return chain
      if (follows && !follows(module)) continue
      for (const next of this.importsOf(module)) if (!chains.has(next)) chains.set(next, [...chain, next])
    }
  }
}

/** A rule that reports each import about which `problemWith` has something to say. */
export function importRule(
  problemWith: (imported: string, graph: ImportGraph) => string | undefined,
): Rule.RuleModule {
  return {
    create(context) {
      const graph = new ImportGraph(context)
      const check = (node: Rule.Node & { source?: { value?: unknown } | null }): void => {
        if (!node.source) return
        const message = problemWith(graph.resolve(String(node.source.value), graph.self), graph)
        if (message) context.report({ node, message })
      }
      return { ImportDeclaration: check, ExportNamedDeclaration: check, ExportAllDeclaration: check }
    },
  }
}
