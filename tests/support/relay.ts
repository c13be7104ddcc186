import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { onTestFinished } from 'vitest';
import { freePort } from './stores.js';

/** The network between a browser and a server on this machine, which can lose what is sent or be cut. */
export async function openRelay() {
  const sockets = new Set<Socket>();
  const relay = {
    port: 0,
    to: await freePort(),
    loses: 'nothing' as 'nothing' | 'answers' | 'all',
    cut: () => sockets.forEach((socket) => socket.destroy()),
  };
  const server = createServer((browser) => {
    const far = connect(relay.to, '127.0.0.1');
    browser.on('data', (data) => relay.loses !== 'all' && far.write(data));
    far.on('data', (data) => relay.loses === 'nothing' && browser.write(data));
    for (const [one, other] of [
      [browser, far],
      [far, browser],
    ] as const) {
      sockets.add(one);
      one.on('error', () => {}).on('close', () => other.end());
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  relay.port = (server.address() as AddressInfo).port;
  onTestFinished(() => {
    server.close();
    relay.cut();
  });
  return relay;
}
