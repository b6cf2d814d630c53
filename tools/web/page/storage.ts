// localStorage, which a browser may refuse or have no room in.

export function recall(key: string): string | null {
  try {
    return localStorage.getItem(`pocket-arcade:${key}`)
  } catch {
    return null
  }
}

/** Says whether the browser took it. */
export function remember(key: string, value: string): boolean {
  try {
    localStorage.setItem(`pocket-arcade:${key}`, value)
    return true
  } catch {
    return false
  }
}

/** Calls `listener` when another tab has changed `key`. */
export function watch(key: string, listener: (value: string | null) => void): void {
  addEventListener("storage", event => event.key === `pocket-arcade:${key}` && listener(event.newValue))
}
