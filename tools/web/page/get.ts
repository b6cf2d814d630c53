// The page's own files, from its server or from inside the one file.
import { isOneFile, unpack } from "./one-file.ts"
import { EXPLAINED } from "./protocol.ts"
import { t } from "../../terminal/words.ts"

export async function get(path: string): Promise<Response> {
  if (isOneFile()) return new Response(await unpack(path))
  const response = await fetch(path, { cache: "no-cache" })
  if (response.status === EXPLAINED) throw new Error(await response.text())
  if (!response.ok)
    throw new Error(t("{path}: the server answered {status}.", { path, status: response.status }))
  return response
}

export const getBytes = async (path: string): Promise<Uint8Array> =>
  new Uint8Array(await (await get(path)).arrayBuffer())

/** A script's address, for `import` or a Worker. From a file: address, Chromium starts no worker of type "module". */
export async function scriptUrl(path: string): Promise<string> {
  if (!isOneFile()) return new URL(path, location.href).href
  return URL.createObjectURL(new Blob([await unpack(path)], { type: "text/javascript" }))
}
