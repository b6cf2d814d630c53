/**
 * Expands counts and groups, as in `3#2(-$)`, or says why it cannot. Sizes are checked before anything is
 * repeated, so a few bytes can never ask for gigabytes.
 */
export function expandRuns(text: string, limit: number): { text: string } | { error: "long" | "syntax" } {
  if (text.length > 2 * limit) return { error: "long" }
  const outer: { before: string; count: number }[] = []
  let done = ""
  let count: number | undefined
  for (const [token] of text.matchAll(/\d+|[()]|[^\d()]+/g)) {
    if (/^\d/.test(token)) {
      count = +token
      if (count > limit) return { error: "long" }
      continue
    }
    if (token === "(") {
      outer.push({ before: done, count: count ?? 1 })
      done = ""
    } else if (token === ")") {
      const group = outer.pop()
      if (!group || count !== undefined) return { error: "syntax" }
      if (done.length * group.count > limit) return { error: "long" }
      done = group.before + done.repeat(group.count)
    } else done += token[0].repeat(count ?? 1) + token.slice(1)
    if (done.length > limit) return { error: "long" }
    count = undefined
  }
  return outer.length || count !== undefined ? { error: "syntax" } : { text: done }
}
