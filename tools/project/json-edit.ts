// Changes JSON text in place. jsonc-parser's `modify` drops or moves the comments beside what it changes.
import { createScanner, findNodeAtLocation, parseTree, type Node } from "jsonc-parser"

type Value = string | string[]
type Quote = (text: string) => string

const endOf = (node: Node): number => node.offset + node.length

function nodeAt(text: string, path: string[]): Node | undefined {
  return findNodeAtLocation(parseTree(text, [], { allowTrailingComma: true })!, path)
}

function splice(text: string, from: number, to: number, insert = ""): string {
  return text.slice(0, from) + insert + text.slice(to)
}

function commaAfter(text: string, node: Node): number | undefined {
  const scanner = createScanner(text, true)
  scanner.setPosition(endOf(node))
  scanner.scan()
  const at = scanner.getTokenOffset()
  return text[at] === "," ? at : undefined
}

/** Adds an item or a property after all that `container` holds, comments included. */
function append(text: string, container: Node, entry: string): string {
  const last = container.children!.at(-1)
  const at = text.slice(0, endOf(container) - 1).replace(/[ \t\n]+$/, "").length
  const isBroken = text.slice(at, endOf(container)).includes("\n")
  const indent = /^[ \t]*/.exec(text.slice(text.lastIndexOf("\n", last?.offset ?? at) + 1))![0]
  const gap = isBroken ? `\n${last ? indent : `${indent}  `}` : last ? " " : ""
  if (last && commaAfter(text, last) !== undefined) return splice(text, at, at, `${gap}${entry},`)
  const longer = splice(text, at, at, gap + entry)
  return last ? splice(longer, endOf(last), endOf(last), ",") : longer
}

function removeItem(text: string, list: Node, item: Node): string {
  const from = text.slice(0, item.offset).replace(/[ \t]+$/, "").length
  const own = commaAfter(text, item)
  const previous = list.children!.at(-2)
  let rest = own === undefined ? text : splice(text, own, own + 1)
  const wasAlone = text[from - 1] === "\n" && rest[endOf(item)] === "\n"
  rest = splice(rest, wasAlone ? from - 1 : rest[endOf(item)] === " " ? item.offset : from, endOf(item))
  const comma = own === undefined && previous ? commaAfter(text, previous) : undefined
  return comma === undefined ? rest : splice(rest, comma, comma + 1)
}

function setList(text: string, key: string, wanted: string[], quote: Quote): string {
  const list = (): Node => nodeAt(text, [key])!
  // Items go until those left are how `wanted` starts, so that they keep their comments.
  let kept = 0
  while (kept < list().children!.length) {
    const item = list().children![kept]
    if (item.value === wanted[kept]) kept++
    else text = removeItem(text, list(), item)
  }
  for (const item of wanted.slice(kept)) text = append(text, list(), quote(item))
  return text
}

/** `text`, which must hold an object, with one of its keys set. */
export function withKey(text: string, key: string, value: Value, quote: Quote): string {
  const old = nodeAt(text, [key])
  if (old && Array.isArray(value)) return setList(text, key, value, quote)
  const json = Array.isArray(value) ? `[${value.map(item => quote(item)).join(", ")}]` : quote(value)
  if (old) return splice(text, old.offset, endOf(old), json)
  return append(text, nodeAt(text, [])!, `${JSON.stringify(key)}: ${json}`)
}
