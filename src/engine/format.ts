export function lines(items: string): string[] {
  const found: string[] = []
  items += "\n"
  for (let at = 0; at < items.length;) {
    const end = items.indexOf("\n", at)
    found.push(items.slice(at, end))
    at = end + 1
  }
  return found
}

function twoDigits(value: number): string {
  return ("" + (100 + (value | 0))).slice(1)
}

/** Steps as minutes and seconds, with hundredths if `fine`. */
export function timeText(steps: number, fine?: boolean): string {
  const time = ((steps / 3000) | 0) + ":" + twoDigits((steps % 3000) / 50)
  return fine ? time + "." + twoDigits((steps % 50) * 2) : time
}
