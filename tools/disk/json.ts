// JSON with comments and trailing commas, and the places of its keys.
import { getNodeValue, parseTree, printParseErrorCode, type Node, type ParseError } from "jsonc-parser"
import { UserError } from "../terminal/errors.ts"
import { printableLine } from "../terminal/printable.ts"

export const BACKSLASH_ADVICE = "In JSON a backslash starts an escape, so write / or \\\\ in a path."

export class JsonFile {
  readonly value: unknown
  private readonly root: Node

  constructor(
    private readonly text: string,
    private readonly path: string,
  ) {
    try {
      this.root = this.parse()
      // The parser's objects have no prototype, and their copies have the usual one.
      this.value = structuredClone(getNodeValue(this.root))
    } catch (error) {
      if (!(error instanceof RangeError)) throw error
      this.failAt(0, "its brackets are nested too deeply")
    }
  }

  private parse(): Node {
    const errors: ParseError[] = []
    const root = parseTree(this.text, errors, { allowTrailingComma: true })
    if (errors.length) {
      const [{ error, offset }] = errors
      const cause = printParseErrorCode(error)
        .replace(/\B[A-Z]/g, " $&")
        .toLowerCase()
      const advice = /escape|unicode/.test(cause) ? `. ${BACKSLASH_ADVICE}` : ""
      this.failAt(offset, `not valid JSON: ${cause}${advice}`)
    }
    return root!
  }

  private failAt(offset: number, message: string): never {
    const lines = this.text.slice(0, offset).split("\n")
    throw new UserError(`${this.path}:${lines.length}:${lines.at(-1)!.length + 1}: ${printableLine(message)}`)
  }

  private valueAt(path: string[]): Node | undefined {
    if (!path.length) return this.root
    const place = this.keyAt(path)
    return place?.parent?.type === "property" ? place.parent.children?.[1] : place
  }

  /** The nodes of the keys of the object at `path`, in the order of the file. */
  private keysIn(path: string[]): Node[] {
    const object = this.valueAt(path)
    return object?.type === "object" ? object.children!.map(property => property.children![0]) : []
  }

  /** Of a key that is given twice, the last counts. An item of a list stands for its own key. */
  private keyAt(path: string[]): Node | undefined {
    const parent = this.valueAt(path.slice(0, -1))
    if (parent?.type === "array") return parent.children![Number(path.at(-1))]
    return this.keysIn(path.slice(0, -1)).findLast(({ value }) => value === path.at(-1))
  }

  /** Reports a fault at the key with this path, or if that is missing, at the object that lacks it. */
  fail(path: string[], message: string): never {
    const key = this.keyAt(path) ?? this.keyAt(path.slice(0, -1))
    this.failAt((key ?? this.root).offset, message)
  }

  refuseRepeatedKeys(path: string[] = []): void {
    const seen = new Set<string>()
    for (const { value, offset } of this.keysIn(path)) {
      if (seen.has(value)) this.failAt(offset, `${value} is given twice`)
      seen.add(value)
    }
  }
}
