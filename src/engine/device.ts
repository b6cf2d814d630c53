/** @deprecated Use `canvas`, from "./canvas". */
export { canvas as frame } from "../device/device"
