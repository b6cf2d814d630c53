import { printable } from "./printable.ts"

/** A failure that the user can mend. The command line prints its message alone, with no stack trace. */
export class UserError extends Error {
  constructor(message: string, options?: ErrorOptions) {
    // Messages quote users' files and paths.
    super(printable(message), options)
  }
}

const REASONS: Record<string, string> = {
  ENOENT: "no such file or folder",
  EACCES: "permission denied",
  EPERM: "permission denied",
  EISDIR: "it is a folder, not a file",
  ENOTDIR: "a part of the path is a file, not a folder",
  EEXIST: "a file is in the way",
  ENOSPC: "the disk is full",
  EROFS: "the disk is read-only",
}

/** The cause of a failed call, in a few plain words. */
export function reason(error: unknown): string {
  const { code, message } = error as NodeJS.ErrnoException
  return REASONS[code ?? ""] ?? message
}
