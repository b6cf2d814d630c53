// Loaded ahead of `devs bundle`, which listens on fixed ports and would meet any other devs there.
// Each server gets a free port instead, and the download is ruled out.
import { Server, Socket } from "node:net"

const servers = new Map()
const { listen } = Server.prototype
const { connect } = Socket.prototype

Server.prototype.listen = function (port) {
  servers.set(port, this)
  return listen.call(this, 0, "127.0.0.1")
}

Socket.prototype.connect = function (first, ...rest) {
  const options = Array.isArray(first) ? first[0] : first
  const server = servers.get(+options.port)
  if (!server) throw new Error(`devs tried to reach ${options.host}:${options.port}`)
  Object.assign(options, { host: "127.0.0.1", port: server.address().port })
  return connect.call(this, first, ...rest)
}
