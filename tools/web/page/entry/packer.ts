// The worker's script.
import { expose } from "comlink"
import { WorkerBench } from "../worker/bench.ts"

expose(new WorkerBench())
