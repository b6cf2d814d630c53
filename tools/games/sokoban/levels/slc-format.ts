// Reads .slc files. The parser never loads a DTD and expands no declared entity.
import { parseXml, XmlElement, XmlError } from "@rgrove/parse-xml"
import { ContentError } from "../../../content/errors.ts"
import { isEncoding } from "../../../disk/encoding-names.ts"
import type { Draft } from "./draft.ts"

/** Titles pasted from web pages bring HTML's entities along. Any other stays as it is written. */
const HTML_ENTITIES = new Map([
  ["&nbsp;", " "],
  ["&copy;", "©"],
])

export function isXml(text: string): boolean {
  return /^<(\?xml|!DOCTYPE\s+Sokoban|!--|(\w+:)?(SokobanLevels|LevelCollection)\b)/i.test(text.trimStart())
}

/** The `encoding` of the XML declaration. One that could be read as ASCII is not in UTF-16, whatever it says. */
export function declaredEncoding(bytes: Uint8Array): string | undefined {
  const start = String.fromCharCode(...bytes.subarray(0, 1024))
  const name = /^\s*<\?xml\s[^>]*\bencoding\s*=\s*["'](?!utf-16)(.*?)["']/i.exec(start)?.[1]
  return isEncoding(name) ? name : undefined
}

/** People type "Nuts & bolts" into a title. In a CDATA section an ampersand is plain already. */
function escapeBareAmpersands(xml: string): string {
  const cdataOrBare = /<!\[CDATA\[.*?(?:\]\]>|$)|&(?!#\d+;|#x[\da-f]+;|[a-z_][\w.-]*;)/gis
  return xml.replace(cdataOrBare, found => (found === "&" ? "&amp;" : found))
}

/** Gives the line of each offset. They must come in rising order. */
function lineCounter(text: string): (offset: number) => number {
  let [at, line] = [0, 1]
  return offset => {
    for (; at < offset; at++) if (text[at] === "\n") line++
    return line
  }
}

function named(parent: XmlElement, name: string): XmlElement[] {
  return parent.children.filter(
    (node): node is XmlElement =>
      node instanceof XmlElement && node.name.slice(node.name.indexOf(":") + 1).toLowerCase() === name,
  )
}

function attribute(element: XmlElement | undefined, ...names: string[]): string {
  const found = Object.entries(element?.attributes ?? {})
  const values = names.map(name => found.find(([key]) => key.toLowerCase() === name)?.[1])
  return values.find(Boolean) ?? ""
}

function parseSlcTree(text: string, path: string): Draft {
  // XML allows nothing before its declaration, but editors leave blank lines there.
  const xml = text.trimStart()
  const skipped = text.length - xml.length
  const lineAt = lineCounter(text)
  let root: XmlElement
  try {
    root = parseXml(xml, {
      includeOffsets: true,
      ignoreUndefinedEntities: true,
      resolveUndefinedEntity: entity => HTML_ENTITIES.get(entity),
    }).root!
  } catch (error) {
    if (!(error instanceof XmlError)) throw error
    const cause = error.message.split(/ \(line \d|\n/)[0].replace(/\p{C}/gu, "")
    const line = lineAt(skipped) + error.line - 1
    throw new ContentError(
      { text: "it is not well-formed XML: {cause}", values: { cause: cause.slice(0, 200) }, line },
      path,
    )
  }
  const wrapped = named(root, "levelcollection")
  const groups = wrapped.length ? wrapped : [root]
  const found = groups.flatMap(group => named(group, "level").map(level => ({ group, level })))
  const levels = found.map(({ group, level }) => {
    const line = lineAt(skipped + level.start)
    return {
      title: attribute(level, "title", "name", "id"),
      author: attribute(level, "copyright", "author") || attribute(group, "copyright", "author"),
      line,
      lines: named(level, "l").map(row => row.text),
      solutions: named(level, "solution").map(({ text }) => ({ line, moves: text })),
    }
  })
  return {
    title: named(root, "title")[0]?.text ?? "",
    author: attribute(groups[0], "copyright", "author"),
    levels,
  }
}

export function parseSlc(text: string, path: string): Draft {
  try {
    return parseSlcTree(escapeBareAmpersands(text), path)
  } catch (error) {
    // The parser recurses.
    if (error instanceof RangeError) throw new ContentError({ text: "its XML is nested too deeply" }, path)
    throw error
  }
}
