export const STEP_MS = 20
/** Steps in a second. */
export const STEPS_PER_SECOND = 1000 / STEP_MS
