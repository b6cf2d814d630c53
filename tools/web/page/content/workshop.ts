// The worker that reads and packs the user's files, so that the page never stands still.
import { proxy, wrap, type Remote } from "comlink"
import { getBytes, scriptUrl } from "../get.ts"
import { PACKER_FILE } from "../protocol.ts"
import type { Bench } from "./bench-protocol.ts"
import { currentSpeech } from "../../../terminal/words.ts"

interface Running {
  worker: Worker
  bench: Remote<Bench>
  /** Rejects when the worker is stopped, or dies. */
  ended: Promise<never>
}

export class Stopped extends Error {}

async function start(): Promise<Running> {
  const worker = new Worker(await scriptUrl(PACKER_FILE))
  const ended = new Promise<never>((_, reject) => {
    worker.onerror = ({ message }) => reject(new Error(message))
    worker.addEventListener("stop", () => reject(new Stopped()))
  })
  const bench = wrap<Bench>(worker)
  await Promise.race([bench.connect(proxy(getBytes), currentSpeech()), ended])
  return { worker, bench, ended }
}

export class Workshop {
  private running?: Promise<Running>

  async run<T>(work: (bench: Remote<Bench>) => Promise<T>): Promise<T> {
    const { bench, ended } = await (this.running ??= start()).catch(error => {
      this.running = undefined
      throw error
    })
    return Promise.race([work(bench), ended])
  }

  /** Ends all work, and frees the memory of the open file. */
  stop(): void {
    void this.running?.then(({ worker }) => {
      worker.dispatchEvent(new Event("stop"))
      worker.terminate()
    })
    this.running = undefined
  }
}
