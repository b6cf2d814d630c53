// docs/reference.md, from the engine's comments and measured costs.
import { generateAssets } from "../../compile/generate.ts"
import { findProject } from "../../project/project.ts"
import { markdownTable } from "../../terminal/table.ts"
import { measureCalls } from "./call-costs.ts"
import { SAMPLES, UNTIMED } from "./call-samples.ts"
import { readEngine, type EngineModule, type Entry } from "./engine-api.ts"
import { FIRST_TEN, OTHER_SUBJECT, SUBJECTS } from "./reference-order.ts"

const LEAST_MS = 0.01
/** Any edit moves a cost a little, through the heap's layout and what is inlined. So a figure may be this far out. */
const SLACK_SHARE = 0.25
const SLACK_MS = 0.02

const OPENING = `# Engine reference

<!-- \`npm run docs\` writes this page from the comments in src/engine. -->

All that a [game](writing-a-game.md) may import, by subject and module: \`import { fill } from "../../engine/canvas"\`. Await a call that gives a \`Promise\`. What is drawn *unmarked* reaches the panel only after a \`mark\`.

A step lasts 20 ms. A cost is the mean of 1,000 calls (10 for a record) on the default board's virtual handheld, so it is modelled. A test holds it to within ${100 * SLACK_SHARE}% or ${SLACK_MS} ms. It leaves out [sending the marked pixels](performance.md) to the panel.`

const code = (text: string): string => `\`${text.replaceAll("|", "\\|")}\``

function costOf({ name, isCall }: Entry, costs: Map<string, number>): string {
  if (!isCall) return ""
  if (name in UNTIMED) return UNTIMED[name]
  const ms = costs.get(name)
  if (ms === undefined)
    throw new Error(`${name}: add it to tools/repo/docs/call-samples.ts, or mark it @internal.`)
  const figure = ms < LEAST_MS ? `under ${LEAST_MS}` : ms < 1 ? ms.toFixed(2) : ms.toPrecision(2)
  const { of } = SAMPLES[name]
  return `${figure} ms${of ? ` (${of})` : ""}`
}

function commentOf({ name, comment }: Entry): string {
  if (!comment) throw new Error(`${name}: give it a comment, or mark it @internal.`)
  return comment
}

function description(entry: Entry): string {
  const members = entry.members.map(({ name, comment }) => `<br>${code(name)}: ${comment}`)
  if (entry.members.filter(({ comment }) => comment).length > 1) return commentOf(entry) + members.join("")
  const names = entry.members.map(({ name, comment }) => code(name) + (comment && ` (${comment})`))
  return commentOf(entry) + (names.length ? `<br>${names.join(", ")}` : "")
}

function interfaceTable(entry: Entry): string {
  const rows = entry.members.map(member => [code(member.signature), commentOf(member)])
  return `${code(entry.signature)}: ${commentOf(entry)}\n\n${markdownTable([["Member", "Is"], ...rows])}`
}

function section({ name, entries }: EngineModule, costs: Map<string, number>): string {
  const interfaces = entries.filter(({ signature }) => signature.startsWith("interface "))
  const rows = entries
    .filter(entry => !interfaces.includes(entry))
    .map(entry => [code(entry.signature), description(entry), costOf(entry, costs)])
  return [
    `### ${name}`,
    ...interfaces.map(interfaceTable),
    markdownTable([["Name", "Does", "Cost"], ...rows]),
  ].join("\n\n")
}

function firstTen(modules: EngineModule[]): string {
  const rows = FIRST_TEN.map(([purpose, name]) => {
    const home = modules.find(({ entries }) => entries.some(entry => entry.name === name))
    if (!home) throw new Error(`${name}: tools/repo/docs/reference-order.ts names it, and no module has it.`)
    const { signature } = home.entries.find(entry => entry.name === name)!
    return [purpose, code(signature), `[${home.name}](#${home.name})`]
  })
  return `## The first ten\n\nA first game needs only these.\n\n${markdownTable([["To", "Use", "From"], ...rows])}`
}

function bySubject(modules: EngineModule[], costs: Map<string, number>): string[] {
  const listed = SUBJECTS.flatMap(([, names]) => names)
  const others = modules.map(({ name }) => name).filter(name => !listed.includes(name))
  return [...SUBJECTS, [OTHER_SUBJECT, others] as const].flatMap(([title, names]) => {
    const found = names.flatMap(name => modules.filter(module => module.name === name))
    return found.length ? [`## ${title}`, ...found.map(module => section(module, costs))] : []
  })
}

export async function engineModules(): Promise<EngineModule[]> {
  return readEngine((await generateAssets(findProject(), { games: ["template"] })).sources)
}

export function referencePage(modules: EngineModule[], costs: Map<string, number>): string {
  const sections = bySubject(modules, costs)
  return `${[OPENING, firstTen(modules), ...sections].join("\n\n")}\n`
}

/** A line for each call whose cost on `page` is too far from the measured one. */
export function staleCosts(page: string, costs: Map<string, number>): string[] {
  const rows = page.matchAll(/^\| `(\w+)[(<].*\| (?:under )?([\d.]+) ms/gm)
  const stated = new Map([...rows].map(([, name, ms]) => [name, Number(ms)]))
  return Object.keys(SAMPLES).flatMap(name => {
    const [said, ms] = [stated.get(name), costs.get(name)!]
    const isNear = said !== undefined && Math.abs(said - ms) <= Math.max(SLACK_MS, SLACK_SHARE * ms)
    return isNear ? [] : [`${name}: the page says ${said ?? "no"} ms, and it takes ${ms.toFixed(2)} ms`]
  })
}

export async function measuredReference(): Promise<string> {
  const modules = await engineModules()
  return referencePage(modules, await measureCalls(modules))
}
