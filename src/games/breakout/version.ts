// The versions of the game's save.

export const SAVE_VERSION = 2
/** That of release 1.0.0, which had no catch, no laser and no choice of the first level. */
export const OLD_SAVE_VERSION = 1
