// Why a level cannot be played.
import { ContentError, type Sentence } from "../../../content/errors.ts"
import { mark } from "../../../terminal/words.ts"

const CAUSES = mark({
  noPlayer: 'level "{title}" skipped: it has no player (@)',
  manyPlayers:
    'level "{title}" skipped: it has {players} players; the second is at row {row}, column {column}',
  openWall: 'level "{title}" skipped: its wall is open at row {row}, column {column}',
  tooBig: 'level "{title}" skipped: it is too big: {width}x{height}, and the limit is {most}x{most}',
  farTooBig: 'level "{title}" skipped: it is too big: the limit is {most}x{most}',
  ballOutside: 'level "{title}" skipped: the ball at row {row}, column {column} can never be reached',
  goalOutside: 'level "{title}" skipped: the goal at row {row}, column {column} can never be reached',
  unequal: 'level "{title}" skipped: it has {balls} balls but {goals} goals',
  oneBall: 'level "{title}" skipped: it has 1 ball but {goals} goals',
  oneGoal: 'level "{title}" skipped: it has {balls} balls but 1 goal',
  noBalls: 'level "{title}" skipped: it has no balls',
  manyBalls: 'level "{title}" skipped: it has {balls} balls, and the limit is {most}',
  solved: 'level "{title}" skipped: it is already solved: every ball starts on a goal',
  badRuns: 'level "{title}" skipped: its run-length code has an unmatched bracket or a count of nothing',
  stray: 'level "{title}" skipped: "{character}" at row {row}, column {column} is no part of a board',
  invisible:
    'level "{title}" skipped: an invisible character at row {row}, column {column} is no part of a board',
})

export class BrokenLevel extends ContentError {
  constructor(cause: keyof typeof CAUSES, values: Sentence["values"] = {}) {
    super({ text: CAUSES[cause], values: { title: "?", ...values } })
  }

  /** The sentence, for a level whose title and line are known. */
  about(title: string, line: number): Sentence {
    return { ...this.sentence, values: { ...this.sentence.values, title }, line }
  }
}
