import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';

/** One device's way to the server. Playwright's own offline mode leaves a WebSocket open. */
export async function startNetwork(serverPort: number) {
  const open = new Set<Socket>();
  const state = { lag: 0, isCut: false };

  function carry(from: Socket, to: Socket) {
    let sent = Promise.resolve();
    const later = (act: () => void) => {
      const due = new Promise((resolve) => setTimeout(resolve, state.lag / 2));
      sent = sent.then(() => due).then(act);
    };
    open.add(from.setNoDelay());
    from.on('data', (data) => later(() => to.write(data)));
    from.on('error', () => undefined);
    from.on('close', () => {
      open.delete(from);
      later(() => to.end());
    });
  }

  const proxy = createServer((device) => {
    if (state.isCut) return void device.destroy();
    const server = connect(serverPort, '127.0.0.1');
    carry(device, server);
    carry(server, device);
  }).listen(0, '127.0.0.1');
  await once(proxy, 'listening');

  function cut() {
    state.isCut = true;
    for (const socket of open) socket.destroy();
  }
  return {
    port: (proxy.address() as AddressInfo).port,
    cut,
    reconnect: () => void (state.isCut = false),
    /** Adds this much to every round trip. */
    delay: (lag: number) => void (state.lag = lag),
    stop() {
      cut();
      proxy.close();
    },
  };
}
