import type { FastifyInstance } from 'fastify';
import { existsSync } from 'node:fs';
import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { messageOf, type Log } from '../log';
import type { ServerSettings } from '../settings';

const MOST_PORTS_TRIED = 100;
const PORT_FILE = 'port';
/** Marks data that a restore brought to a machine where no server has run. */
const NOT_YET_SERVED = 'not-yet-served';
const SIGNS_OF_USE = [PORT_FILE, 'pb_data', 'pocketbase.json', 'waiting-results'];

/** Browsers keep their games for each port, so only a server that nobody has visited may move. */
function isFirstStart({ dataDir, external }: ServerSettings): boolean {
  const has = (name: string): boolean => existsSync(join(dataDir, name));
  return !external && (has(NOT_YET_SERVED) || !SIGNS_OF_USE.some(has));
}

/** Keeps the next start a first start, though data is about to arrive. */
export async function postponePortChoice(settings: ServerSettings): Promise<void> {
  if (isFirstStart(settings)) await writeFile(join(settings.dataDir, NOT_YET_SERVED), '');
}

async function keptPort(dataDir: string): Promise<number | undefined> {
  const port = Number(await readFile(join(dataDir, PORT_FILE), 'utf8').catch(() => ''));
  return Number.isInteger(port) && port > 0 && port <= 65_535 ? port : undefined;
}

async function keepPort(dataDir: string, port: number): Promise<void> {
  await mkdir(dataDir, { recursive: true, mode: 0o700 });
  if (!(await keptPort(dataDir))) await writeFile(join(dataDir, PORT_FILE), `${port}\n`);
}

async function listenOn(app: FastifyInstance, port: number, host?: string): Promise<void> {
  // `::` takes IPv4 as well, but not every machine has IPv6.
  await app.listen({ port, host: host ?? '::' }).catch((error: NodeJS.ErrnoException) => {
    if (host || error.code === 'EADDRINUSE') throw error;
    return app.listen({ port, host: '0.0.0.0' });
  });
}

function explain(error: NodeJS.ErrnoException, port: number, { isPortSet }: ServerSettings): Error {
  const problem = error.code === 'EACCES' ? 'is not open to this user' : 'is taken';
  const advice = `Choose another with PORT, such as PORT=${port < 1024 ? 5000 : port + 1}.`;
  const caution = ' Browsers keep their games for each port, so it is better to free this one.';
  return new Error(`Port ${port} ${problem}. ${advice}${isPortSet ? '' : caution}`, {
    cause: error,
  });
}

/** Gives the port. Without PORT, that is the one that the very first start found free. */
export async function listen(
  app: FastifyInstance,
  settings: ServerSettings,
  log: Log,
): Promise<number> {
  const { dataDir, isPortSet } = settings;
  const wanted = isPortSet ? settings.port : ((await keptPort(dataDir)) ?? settings.port);
  const last = !isPortSet && isFirstStart(settings) ? wanted + MOST_PORTS_TRIED - 1 : wanted;
  for (let port = wanted; !app.server.listening; port++) {
    await listenOn(app, port, settings.host).catch(async (error: NodeJS.ErrnoException) => {
      const isBusy = error.code === 'EADDRINUSE' || error.code === 'EACCES';
      if (isBusy && port < last) return;
      await app.close();
      throw isBusy ? explain(error, wanted, settings) : error;
    });
  }

  const { port } = app.server.address() as AddressInfo;
  if (!isPortSet && port !== wanted) {
    log.info(`Port ${wanted} is taken, so Pocketwits uses port ${port}, now and from now on.`);
  }
  try {
    if (!isPortSet) await keepPort(dataDir, port);
    await rm(join(dataDir, NOT_YET_SERVED), { force: true });
  } catch (error) {
    log.warn(`The port could not be noted for the next start: ${messageOf(error)}`);
  }
  return port;
}
