export function byId<T extends HTMLElement = HTMLElement>(id: string): T {
  return document.getElementById(id) as T
}

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: Node[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties)
  made.append(...children)
  return made
}

/** Hands `blob` to the browser as a download, with the local time in its name. */
export function download(blob: Blob, suffix: string): void {
  const local = new Date(Date.now() - new Date().getTimezoneOffset() * 60_000)
  const stamp = local.toISOString().slice(0, 19).replace("T", "-").replaceAll(":", "")
  const link = document.createElement("a")
  link.href = URL.createObjectURL(blob)
  link.download = `pocket-arcade-${stamp}${suffix}`
  link.click()
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000)
}

/** A copy of what a <template> holds. */
export function fromTemplate<T extends HTMLElement = HTMLElement>(id: string): T {
  return document.importNode(byId<HTMLTemplateElement>(id).content.firstElementChild as T, true)
}
