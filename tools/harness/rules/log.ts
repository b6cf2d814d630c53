// Reads what `@devicescript/test` logs.

export interface TestResult {
  name: string
  /** Starts with the file and line. A test that passed has none. */
  failure?: string
}

const SUMMARY = /^> tests: (\d+), pass: (\d+), error: \d+$/m
/** The library indents a test's name by two spaces. What goes wrong follows it. */
const TEST_START = /^> {3}/m
/** An exception that is printed, or a panic, with its stack. */
const TROUBLE = /^[*!] [^]*/m

export function fileFailure(file: string, problem: string): TestResult {
  return { name: "the file as a whole", failure: `${file}: ${problem}` }
}

function explain(trouble: string, file: string): string {
  const frames = [...trouble.matchAll(/^ {4}at .*\((.*):(\d+)\)\n.*/gm)]
  const own = frames.filter(([, path]) => !path.includes("node_modules/"))
  const line = own.find(([, path]) => path === file)?.[2]
  const message = trouble
    .slice(0, frames[0]?.index)
    .replace(/^[*!] +/gm, "")
    .trim()
    .replace(/\n */g, ", ")
  return [`${line ? `${file}:${line}` : file}: ${message}`, ...own.map(([frame]) => frame)].join("\n")
}

export function readResults(log: string, file: string): TestResult[] {
  const summary = SUMMARY.exec(log)
  const [beforeTests, ...parts] = log.slice(0, summary?.index).split(TEST_START)
  const results = parts.map((part): TestResult => {
    const trouble = TROUBLE.exec(part)?.[0]
    return { name: part.split("\n")[0], failure: trouble && explain(trouble, file) }
  })
  if (!summary && parts.length)
    return [...results, fileFailure(file, `the program stopped in or after "${results.at(-1)!.name}".`)]
  if (!summary) {
    const cause = /^\* Exception[^]*/m.exec(beforeTests)?.[0] ?? beforeTests
    return [{ name: "before the first test", failure: explain(cause, file) }]
  }
  const [total, passed] = summary.slice(1).map(Number)
  if (total === 0) return [fileFailure(file, "it has no test.")]
  if (total !== results.length)
    return [
      fileFailure(file, "a test logs a line that starts with two spaces, which reads as a test's name."),
    ]
  if (passed !== results.filter(({ failure }) => !failure).length)
    return [
      fileFailure(
        file,
        `${total - passed} of ${total} tests were skipped or threw something that is no Error.`,
      ),
    ]
  return results
}
