// The toolchain's VM as an object: its memory, its flash and its instruction counter.
import { DeviceFault } from "./fault.ts"
import { HEAP, CTX, FRAME, UPTIME_MS, VALUE } from "./layout.ts"
import type { Mishap, MishapKind } from "./mishap.ts"
import { STORE_BYTES } from "./store.ts"

/** What the VM asks of the machine around it. */
export interface VmHost {
  nowMs(): number
  log(line: string): void
  random?(bytes: Uint8Array): void
  /** A Jacdac frame left the device. */
  frame?(frame: Uint8Array): void
  /** The program stopped: 0 if it asked to restart, else the runtime's panic code. */
  stopped?(code: number): void
  flashWritten?(): void
  /** Called once for each kind of mishap and each way to it. */
  mishap?(mishap: Mishap): void
  /** The natives and observers that compile/runtime.ts turned into imports. */
  hooks?: Record<string, (...addresses: number[]) => void>
}

type Exports = Record<string, (...args: number[]) => number>

/** More than the runtime allows, so that a damaged heap cannot make a walk endless. */
const MOST_CALLS = 128

export class Vm {
  readonly call: Exports
  readonly bytes: Uint8Array
  readonly view: DataView
  /** Room for an answer from the VM, or for one frame to it. */
  readonly scratch: number
  private readonly globals: Record<string, WebAssembly.Global>
  private flashAddress = 0
  private readonly mishaps = new Set<string>()
  /** Where the program last began to wait. */
  private lastStack: number[] = []

  constructor(runtime: WebAssembly.Module, flash: Uint8Array, host: VmHost) {
    const given: Record<string, (...args: number[]) => number | void> = {
      em_flash_size: () => STORE_BYTES,
      em_flash_load: address => this.bytes.set(flash, (this.flashAddress = address)),
      em_flash_save: () => host.flashWritten?.(),
      // The runtime takes a first reading of zero for "not started".
      em_time_now: () => 1000 + host.nowMs(),
      em_print_dmesg: address => host.log(this.string(address)),
      em_send_frame: address =>
        host.frame?.(this.bytes.slice(address, address + 12 + this.bytes[address + 2])),
      em_jd_crypto_get_random: (address, size) => host.random?.(this.bytes.subarray(address, address + size)),
      _devs_panic_handler: code => host.stopped?.(code),
      emscripten_memcpy_big: (to, from, size) => void this.bytes.copyWithin(to, from, from + size),
      abort: () => {
        throw this.crash("the runtime aborted")
      },
      exit: () => {
        throw this.crash("the runtime reset the chip")
      },
      mishap: (kind, address) => this.noteMishap(host, kind, address),
      ...host.hooks,
      sleep: ctx => {
        this.lastStack = this.stack()
        host.hooks?.sleep?.(ctx)
      },
    }
    const imports: Record<string, WebAssembly.ModuleImports> = {}
    for (const { module, name } of WebAssembly.Module.imports(runtime))
      (imports[module] ??= {})[name] = given[name] ?? ((): number => 0)

    const { exports } = new WebAssembly.Instance(runtime, imports)
    const { buffer } = exports.memory as WebAssembly.Memory
    this.call = exports as Exports
    this.globals = exports as Record<string, WebAssembly.Global>
    this.bytes = new Uint8Array(buffer)
    this.view = new DataView(buffer)
    this.call.emscripten_stack_init()
    this.call.__wasm_call_ctors()
    this.scratch = this.call.malloc(256)
  }

  /** Boots the runtime. With a board's config it has that board's pins and is no longer "the simulator". */
  start(config?: Uint8Array): void {
    this.call.jd_em_init()
    if (!config) return
    const words = new Uint32Array(this.bytes.buffer, 0, this.scratch >> 2)
    const builtIn = words.findIndex((word, i) => word === 0x47464344 && words[i + 1] === 0xcab49b0a)
    // The C stack may hold a stale copy of the pointer; the real one lies in the data below it.
    words[words.indexOf(builtIn * 4)] = this.put(config)
  }

  /** Lets the runtime do all that is due. */
  process(): void {
    try {
      this.call.jd_em_process()
    } catch (error) {
      throw error instanceof WebAssembly.RuntimeError
        ? this.crash(`the runtime crashed: ${error.message}`)
        : error
    }
  }

  /** The program counter of each call under way, innermost first. */
  private stack(): number[] {
    const ctx = this.uncounted(() => this.call.devsmgr_get_ctx())
    const pcs = []
    let frame = ctx && this.word(ctx + CTX.frame)
    while (frame && frame + FRAME.caller + 4 <= this.bytes.length && pcs.length < MOST_CALLS) {
      pcs.push(this.half(frame + FRAME.pc))
      frame = this.word(frame + FRAME.caller)
    }
    return pcs
  }

  /** `withSourceLines` turns the program counters into lines. */
  private crash(what: string): DeviceFault {
    const running = this.stack()
    const pcs = running.length ? running : this.lastStack
    return new DeviceFault(pcs.length ? `${what} (last at ${pcs.join(" ")})` : what)
  }

  private noteMishap(host: VmHost, kind: MishapKind, address: number): void {
    const stack = this.stack()
    const key = `${kind} ${stack}`
    if (this.mishaps.has(key)) return
    this.mishaps.add(key)
    const special = this.word(address) === VALUE.nan ? NaN : undefined
    const isDouble = this.word(address + 4) & VALUE.exponentMask
    host.mishap?.({ kind, value: isDouble ? this.view.getFloat64(address, true) : special, stack })
  }

  /** Copies bytes into the VM, with a zero after them, and returns their address. */
  put(data: Uint8Array): number {
    const address = this.call.malloc(data.length + 1)
    this.bytes.set(data, address)
    this.bytes[address + data.length] = 0
    return address
  }

  word(address: number): number {
    return this.view.getUint32(address, true)
  }

  half(address: number): number {
    return this.view.getUint16(address, true)
  }

  private string(address: number): string {
    return new TextDecoder().decode(this.bytes.slice(address, this.bytes.indexOf(0, address)))
  }

  /** WebAssembly instructions executed since the last call. */
  takeExecuted(): number {
    const count: number = this.globals.executed.value
    this.globals.executed.value = 0
    return count >>> 0
  }

  /** Runs the host's own business on the VM without charging the device for it. */
  uncounted<T>(work: () => T): T {
    const before: number = this.globals.executed.value
    const result = work()
    this.globals.executed.value = before
    return result
  }

  setProfiling(on: boolean): void {
    this.globals.profiling.value = +on
  }

  /** While on, the hooks `allocate` and `collect` are called. */
  watchHeap(on: boolean): void {
    this.globals.watchingHeap.value = on ? 1 : 0
  }

  setUptime(ms: number): void {
    this.view.setBigUint64(UPTIME_MS, BigInt(ms), true)
  }

  /** Collects garbage, then counts the free bytes of the script's heap. */
  freeHeap(): number {
    return this.uncounted(() => {
      const gc = this.word(this.call.devsmgr_get_ctx() + CTX.gc)
      // This collection is the host's, so no fault of the firmware.
      const watching = this.globals.watchingHeap.value
      this.watchHeap(false)
      this.call.devs_gc(gc)
      this.watchHeap(watching)
      const chunk = this.word(gc + HEAP.firstChunk)
      let free = 0
      for (let block = chunk + HEAP.chunkStart; block < this.word(chunk + HEAP.chunkEnd);) {
        const size = (this.word(block) & 0xffffff) * 4
        if (this.bytes[block + 3] === HEAP.freeTag) free += size
        block += size
      }
      return free
    })
  }

  /** Where in the store an address of the VM's memory lies. */
  flashOffset(address: number): number {
    return address - this.flashAddress
  }

  flash(): Uint8Array {
    return this.bytes.slice(this.flashAddress, this.flashAddress + STORE_BYTES)
  }
}
