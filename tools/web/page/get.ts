import { EXPLAINED } from "./protocol.ts"

/** One of the page's own files. */
export async function get(path: string): Promise<Response> {
  const response = await fetch(path, { cache: "no-cache" })
  if (response.status === EXPLAINED) throw new Error(await response.text())
  if (!response.ok) throw new Error(`${path}: the server answered ${response.status}.`)
  return response
}
