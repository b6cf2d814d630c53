/** For a board with an entry of its own. */
export { Tuning } from "../device/tuning"
