/** A set of keys is the sum of their bits. */
export enum Key {
  Up = 1,
  Down = 2,
  Left = 4,
  Right = 8,
  A = 16,
  B = 32,
  Menu = 64,
  /** The four directions. */
  Pad = 15,
  All = 127,
}

export const KEY_COUNT = 7
