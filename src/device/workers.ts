// Fibers that work beside the loop, such as the one that plays a sound. The runtime's collector does not know of
// an image transfer, and any call may set it off. So no fiber but the loop's may run during one: start them here.
import { Fiber, sleep, suspend } from "@devicescript/core"
import { takeTurns } from "./clock"

export const DONE = -1

/**
 * One piece of a job. It gives the ms until the next piece, or `DONE`. It may await one call to a service, and
 * calls nothing after that, since a transfer may have begun meanwhile.
 */
export type Job = () => Promise<number>

export interface Worker {
  fiber?: Fiber
}

const workers: Worker[] = []
let isTransferring = false
let someAreHeld = false

export function newWorker(): Worker {
  const worker: Worker = { fiber: undefined }
  workers.push(worker)
  return worker
}

async function work(worker: Worker, job: Job): Promise<void> {
  for (;;) {
    // Natives allocate nothing, so this loop must not become a call.
    while (isTransferring) {
      someAreHeld = true
      await suspend()
    }
    const waitMs = await job()
    if (waitMs === DONE) break
    await sleep(waitMs)
  }
  worker.fiber = undefined
}

export function stopJob(worker: Worker): void {
  worker.fiber?.terminate()
  worker.fiber = undefined
}

/** Starts `job` in place of the worker's last one, which may wait for ever on a service that is absent. */
export function startJob(worker: Worker, job: Job): void {
  stopJob(worker)
  worker.fiber = work.start(worker, job)
}

export function holdWorkers(): void {
  isTransferring = true
}

/** Lets those that came due during the transfer run now, before the next one begins. */
export function releaseWorkers(): void {
  isTransferring = false
  if (!someAreHeld) return
  someAreHeld = false
  for (const worker of workers) {
    if (worker.fiber?.suspended) worker.fiber.resume(undefined)
  }
  takeTurns()
}
