// A file as the worker gets it. From a file: address, WebKit lets no worker read a File or any other Blob.
import { proxy, transfer } from "comlink"

export interface FileAccess {
  /** The first `count` bytes, or all. */
  bytes(count?: number): Promise<Uint8Array>
  /** As the browser decodes it. */
  bitmap(): Promise<ImageBitmap>
}

export interface LentFile {
  name: string
  size: number
  access: FileAccess
}

export function accessTo(file: File): FileAccess {
  return proxy({
    async bytes(count?: number) {
      const buffer = await file.slice(0, count).arrayBuffer()
      return transfer(new Uint8Array(buffer), [buffer])
    },
    async bitmap() {
      const bitmap = await createImageBitmap(file)
      return transfer(bitmap, [bitmap])
    },
  })
}
