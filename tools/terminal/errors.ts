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
  EDQUOT: "your share of the disk is full",
  EFBIG: "the file is too large for this system",
  ELOOP: "its symbolic links form a loop",
  ENAMETOOLONG: "the path is too long",
  EMFILE: "too many files are open",
  EIO: "the disk reports a fault",
  EROFS: "the disk is read-only",
}

/** The cause of a failed call, in a few plain words. */
export function reason(error: unknown): string {
  const { code, message } = error as NodeJS.ErrnoException
  return REASONS[code ?? ""] ?? message
}

/** A failed call to the system as the user's to mend, with its path. Any other error is returned as it is. */
export function explained(error: unknown): unknown {
  const { syscall, path } = Object(error) as NodeJS.ErrnoException
  if (!syscall) return error
  return new UserError(`${path ?? `A call to ${syscall} failed`}: ${reason(error)}`, { cause: error })
}
