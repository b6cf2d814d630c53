// Takes the toolchain's own VM out of the CLI and wires it for the virtual handheld.
import { readFileSync } from "node:fs"
import { UserError } from "../terminal/errors.ts"
import { cached } from "../disk/cache.ts"
import { sha256 } from "../disk/files.ts"
import { codeFingerprint, versionsOf } from "../disk/fingerprints.ts"
import { DEVS_BUNDLE } from "../disk/paths.ts"
import { OPERAND_TO_INT, TAKES_OPERAND, WATCHES } from "./runtime-watches.ts"

/** The offsets in virtual/layout.ts hold for this build of the VM alone. */
const VM_SHA256 = "a56742b09dd4bfe278815676ac94231ed4f8995cee6260818f5d758d8ab6ee1d"

/** Natives that the stock VM lacks, with how many addresses each takes. They become imports. */
const REPLACED: Record<string, number> = {
  fun5_DeviceScript_spiConfigure: 1,
  fun2_DeviceScript_spiXfer: 1,
  fun3_DeviceScript_spiSendImage: 1,
  fun3_DeviceScript__i2cTransaction: 1,
  meth1_GPIO_setMode: 1,
  prop_GPIO_value: 3,
}

/** What the host is told of, with how many arguments each report has. */
const REPORTS = { sleep: 1, suspend: 0, switch: 0, program: 3, erase: 1, allocate: 0, collect: 0, mishap: 2 }

/** A profile takes a sample at every statement, because inlined functions make no calls. */
const SAMPLE = "global.get $profiling if call $host_switch end"

/** Functions that tell the host before they run, uncounted. */
const OBSERVED: Record<string, string> = {
  fun1_DeviceScript_sleep: "local.get 0 call $host_sleep",
  fun1_DeviceScript_suspend: "call $host_suspend",
  devs_fiber_call_function: SAMPLE,
  devs_fiber_return_from_call: SAMPLE,
  stmtx1_jmp_z: SAMPLE,
  stmtx1_store_local: SAMPLE,
  stmtx1_store_global: SAMPLE,
  stmt1_store_ret_val: SAMPLE,
  stmt3_index_set: SAMPLE,
  stmt4_store_buffer: SAMPLE,
  flash_program: "local.get 0 local.get 1 local.get 2 call $host_program",
  flash_erase: "local.get 0 call $host_erase",
  jd_gc_any_try_alloc: "global.get $watchingHeap if call $host_allocate end",
  devs_gc: "global.get $watchingHeap if call $host_collect end",
}

const EXPORTED = [
  "devs_arg_int",
  "devs_bufferish_data",
  "devs_buffer_is_writable",
  "devs_is_null_or_undefined",
  "devs_ret_int",
  "devs_value_to_gc_obj",
  "devs_value_from_int",
  "devs_value_from_double",
  "devs_fiber_sleep",
  "devs_try_alloc",
  "devs_free",
  "devs_gc",
  "devsmgr_get_ctx",
  "jd_crc16",
  "jd_settings_set_bin",
]

const FREE = /^(block|loop|else|end)\b/
const ENDS_RUN = /^(loop|if|else|end|br|br_if|br_table|return|unreachable)\b/

/** Puts an addition to the counter ahead of each straight run of instructions. */
function counted(body: string[]): string[] {
  const out: string[] = []
  let run: string[] = []
  const close = (): void => {
    const cost = run.filter(line => !FREE.test(line)).length
    if (cost) out.push(`global.get $executed i32.const ${cost} i32.add global.set $executed`)
    out.push(...run)
    run = []
  }
  for (const line of body) {
    run.push(line)
    if (ENDS_RUN.test(line)) close()
  }
  close()
  return out
}

function rewriteFunction(text: string): string {
  const [head, ...rest] = text
    .trim()
    .slice(0, -1)
    .split("\n")
    .map(line => line.trim())
  const name = /^\(func \$(\S+)/.exec(head)![1]
  const locals = rest[0]?.startsWith("(local") ? rest.shift() : ""
  const body =
    name in REPLACED
      ? [...Array.from({ length: REPLACED[name] }, (_, i) => `local.get ${i}`), `call $host_${name}`]
      : [OBSERVED[name] ?? "", WATCHES[name] ?? "", ...counted(rest)]
  const rewritten = [head, locals, ...body, ")\n"].join("\n")
  if (TAKES_OPERAND.test(name))
    return rewritten.replace("call $devs_value_to_int", () => "call $operand_to_int")
  // A native's time belongs to the statement that calls it, not to the next.
  return name === "devs_fiber_call_function"
    ? rewritten.replace(/^call_indirect.*/m, `$&\n${SAMPLE}`)
    : rewritten
}

function rewriteModule(text: string): string {
  const fields = text
    .trim()
    .slice(0, -1)
    .split(/^(?= {2}\()/m)
  const imports = Object.entries({ ...REPLACED, ...REPORTS }).map(
    ([name, count]) => `(import "host" "${name}" (func $host_${name} ${"(param i32)".repeat(count)}))\n`,
  )
  const firstFunction = fields.findIndex(field => field.startsWith("  (func"))
  return [
    ...fields.slice(0, firstFunction),
    ...imports,
    ...fields
      .slice(firstFunction)
      .map(field => (field.startsWith("  (func") ? rewriteFunction(field) : field)),
    OPERAND_TO_INT,
    ...["executed", "profiling", "watchingHeap"].map(
      name => `(global $${name} (export "${name}") (mut i32) (i32.const 0))\n`,
    ),
    ...EXPORTED.map(name => `(export "${name}" (func $${name}))\n`),
    ")",
  ].join("")
}

function stockRuntime(): Buffer {
  const base64 = /AGFzbQ[A-Za-z0-9+/=]{100000,}/.exec(readFileSync(DEVS_BUNDLE, "latin1"))?.[0] ?? ""
  const wasm = Buffer.from(base64, "base64")
  if (sha256(wasm) !== VM_SHA256)
    throw new UserError(
      `${DEVS_BUNDLE}: this is not the VM of @devicescript/cli 2.16.4. Install that version.`,
    )
  return wasm
}

async function wireRuntime(): Promise<Uint8Array> {
  const wabt = await (await import("wabt")).default()
  const stock = wabt.readWasm(new Uint8Array(stockRuntime()), { readDebugNames: true })
  stock.applyNames()
  const wired = wabt.parseWat("vm.wat", rewriteModule(stock.toText({})))
  return wired.toBinary({ write_debug_names: true }).buffer
}

/** The wired VM as WebAssembly bytes, made once and cached. */
export async function runtimeBytes(): Promise<Uint8Array<ArrayBuffer>> {
  const code = ["compile/runtime.ts", "compile/runtime-watches.ts", "virtual/layout.ts", "virtual/mishap.ts"]
  const inputs = [code.map(codeFingerprint), versionsOf(["@devicescript/cli", "wabt"])]
  return new Uint8Array(await cached(() => inputs, wireRuntime))
}

let compiled: Promise<WebAssembly.Module> | undefined

export function loadRuntime(): Promise<WebAssembly.Module> {
  return (compiled ??= runtimeBytes().then(bytes => WebAssembly.compile(bytes)))
}
