// The other end of the stock simulator, made of jacdac-ts as the real dashboard is.
import { spawn } from "node:child_process"
import { once } from "node:events"
import { createRequire } from "node:module"
import { createServer } from "node:net"
import { setTimeout as sleep } from "node:timers/promises"
import { DEVS_CLI } from "../../tools/disk/paths.ts"
import { Screen } from "./screen.ts"

const jd = createRequire(import.meta.url)("jacdac-ts")
/** `devs run --tcp` connects to this port and no other. */
const PORT = 8082
const BUTTONS = { left: 1, up: 2, right: 4, down: 8, a: 16, b: 32, menu: 64 }

export class Dashboard {
  log = ""
  frames = 0
  tones = 0
  bus = new jd.JDBus([], { client: false, disableRoleManager: true })
  gamepad = new jd.GamepadServer({ buttonsAvailable: 127 })

  async start(folder) {
    const buzzer = new jd.BuzzerServer()
    buzzer.on(jd.BuzzerServer.PLAY_TONE, () => this.tones++)
    this.bus.addServiceProvider(new jd.JDServerServiceProvider("pad", [this.gamepad, buzzer]))
    this.bus.on(jd.FRAME_PROCESS_LARGE, frame => {
      const [topic, pixels] = jd.jdunpack(frame.slice(16), "z b")
      const [service] = this.bus.services({ serviceClass: jd.SRV_INDEXED_SCREEN })
      if (topic !== `jd/${service?.serviceIndex}/pixels`) return
      this.shown = { pixels, palette: service.register(jd.IndexedScreenReg.Palette).data }
      this.frames++
    })
    this.server = createServer(socket => this.connect(socket)).listen(PORT, "127.0.0.1")
    await once(this.server, "listening")
    this.child = spawn(process.execPath, [DEVS_CLI, "run", "src/main.ts", "--tcp"], { cwd: folder })
    for (const stream of [this.child.stdout, this.child.stderr]) stream.on("data", text => (this.log += text))
  }

  connect(socket) {
    socket.setNoDelay(true).on("error", () => {})
    const bridge = jd.createProxyBridge(frame => socket.write(Buffer.from([frame.length, ...frame])))
    bridge.bus = this.bus
    let pending = Buffer.alloc(0)
    socket.on("data", data => {
      pending = Buffer.concat([pending, data])
      while (pending.length > 2) {
        const [start, size] = pending[0] === 0xff ? [3, pending.readUInt16LE(1)] : [1, pending[0]]
        if (pending.length < start + size) return
        bridge.receiveFrameOrPacket(new Uint8Array(pending.subarray(start, start + size)))
        pending = pending.subarray(start + size)
      }
    })
  }

  get screen() {
    const { pixels = [], palette = [] } = this.shown ?? {}
    const rgba = new Uint8Array(160 * 120 * 4).map((_, i) => {
      const [x, y] = [(i >> 2) % 160, Math.floor((i >> 2) / 160)]
      return palette[((pixels[x * 60 + (y >> 1)] >> ((y & 1) * 4)) & 15) * 4 + (i & 3)]
    })
    return new Screen({ width: 160, height: 120, rgba })
  }

  async until(condition, what) {
    for (let tries = 0; !condition(); tries++) {
      if (tries > 1200 || this.child.exitCode !== null)
        throw new Error(`never saw ${what}\n${this.log.slice(-2000)}`)
      await sleep(50)
    }
  }

  async tap(key) {
    await this.gamepad.down(BUTTONS[key])
    await sleep(60)
    await this.gamepad.up(BUTTONS[key])
    await sleep(120)
  }

  /** Taps the keys, then waits for the words. */
  async play(keys, words) {
    for (const key of keys.split(" ").filter(Boolean)) await this.tap(key)
    await this.until(() => this.screen.has(words), `"${words}"`)
  }

  async stop() {
    if (this.child?.exitCode === null && this.child.kill()) await once(this.child, "exit")
    this.server?.close()
    await this.bus.dispose()
  }
}
