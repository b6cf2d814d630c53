// Changes a store with the runtime's own code. Each store made here has both logs valid: see `withBothLogs`.
import { DeviceFault } from "./fault.ts"
import { withBothLogs } from "./store-repair.ts"
import { blankStore, DELETED, holdsProgram, readStore } from "./store.ts"
import { Vm } from "./vm.ts"

function editStore(runtime: WebAssembly.Module, flash: Uint8Array, edit: (vm: Vm) => void): Uint8Array {
  // A torn store goes through `salvage` first, so that its owner is told.
  if (!readStore(flash) && flash.some(byte => byte !== 0xff))
    throw new DeviceFault("this is not a store that the runtime can mount")
  const vm = new Vm(runtime, withBothLogs(flash), { nowMs: () => 0, log: () => {} })
  vm.start()
  edit(vm)
  return withBothLogs(vm.flash())
}

/** The store after the runtime's own code has deployed `image` into it. Saves are kept. */
export function installProgram(
  runtime: WebAssembly.Module,
  image: Uint8Array,
  flash = blankStore(),
): Uint8Array {
  if (readStore(flash) && holdsProgram(flash, image)) return withBothLogs(flash)
  return editStore(runtime, flash, vm => {
    const error = vm.call.jd_em_devs_deploy(vm.put(image), image.length)
    if (error) throw new DeviceFault(`the runtime refused the program (error ${error})`)
  })
}

/** The store after the runtime's own code has written `records` into it. An empty value deletes. */
export function writeRecords(
  runtime: WebAssembly.Module,
  flash: Uint8Array,
  records: Iterable<[string, Uint8Array]>,
): Uint8Array {
  return editStore(runtime, flash, vm => {
    for (const [key, record] of records) {
      const name = vm.put(new TextEncoder().encode(`:${key}`))
      const value = record.length ? record : DELETED
      if (vm.call.jd_settings_set_bin(name, vm.put(value), value.length))
        throw new DeviceFault(`the store has no room for the record "${key}"`)
    }
  })
}
