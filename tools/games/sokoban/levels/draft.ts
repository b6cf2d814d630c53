// What the reader of each format finds, before any level is checked.

export interface DraftSolution {
  line: number
  moves: string
}

export interface DraftLevel {
  /** Its number in the file that it was taken from, if it says so. */
  number?: number
  title: string
  author: string
  line: number
  /** The board as written, maybe run-length encoded. */
  lines: string[]
  solutions: DraftSolution[]
}

export interface Draft {
  title: string
  author: string
  levels: DraftLevel[]
}
