import { Packet, Role } from "@devicescript/core"

/**
 * Sets who hears a role's packets. The stock handler takes a fiber and about 0.3 ms for each, even for the
 * announcements that come twice a second; with none, the runtime does nothing.
 */
export function listen(role: Role, handler?: (packet: Packet) => Promise<void>): void {
  role._onPacket = handler
}
