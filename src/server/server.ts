import compress from '@fastify/compress';
import Fastify, { type FastifyInstance } from 'fastify';
import { systemClock, type Clock } from '../lib/engine/clock';
import { registerOAuth } from './accounts/oauth';
import { registerAccounts } from './accounts/routes';
import { registerAdmin } from './admin/routes';
import type { Cluster } from './cluster';
import { registerGroups } from './groups/routes';
import { registerLeaderboards } from './leaderboards/routes';
import { registerPull } from './sync/pull';
import { registerPush } from './sync/push';
import { answerFailures, Api } from './http/api';
import { limitConnections } from './http/connections';
import { registerHeaders } from './http/headers';
import { listen } from './http/listen';
import { registerRealtime } from './http/realtime';
import { registerSite } from './http/site';
import { bounded, consoleLog, type Log } from './log';
import { scheduleBackups } from './pocketbase/daily-backups';
import { registerReports } from './report/routes';
import { registerRooms } from './rooms';
import { Services } from './services';
import type { ServerSettings } from './settings';
import { registerStatus } from './status';

export interface Server {
  services: Services;
  /** Resolves once the first attempt to start PocketBase has ended, well or not. */
  ready: Promise<void>;
  stop(): Promise<void>;
}

async function assemble(services: Services, ready: Promise<void>): Promise<FastifyInstance> {
  const app = Fastify({ forceCloseConnections: true, requestTimeout: 300_000 });
  answerFailures(app, services.log);
  limitConnections(app.server, services.settings);
  await registerHeaders(app, services.settings);
  // Only for the API's answers. The build compresses the site, and no request is unpacked.
  await app.register(compress, { global: false });

  app.addHook('onClose', async () => services.cluster?.close());

  const api = new Api(app, services);
  registerStatus(api, services, ready);
  registerAccounts(api, services);
  registerOAuth(api, services);
  registerAdmin(api, services);
  registerPush(api, services);
  registerPull(api, services);
  registerLeaderboards(api, services);
  registerGroups(api, services);
  registerReports(api, services);
  registerRealtime(app, services);
  await registerRooms(app, services);
  await registerSite(app, services.settings.buildDir);
  return app;
}

async function joinCluster(url: string, log: Log): Promise<Cluster> {
  const { Cluster } = await import('./cluster');
  return Cluster.join(url, log);
}

/** Listens first, so that a taken port is reported before PocketBase is obtained. */
export async function startServer(
  settings: ServerSettings,
  clock: Clock = systemClock,
  log: Log = bounded(consoleLog),
): Promise<Server> {
  const cluster = settings.redisUrl ? await joinCluster(settings.redisUrl, log) : undefined;
  const services = new Services(settings, clock, log, cluster);
  let markReady = (): void => {};
  const ready = new Promise<void>((resolve) => (markReady = resolve));
  const app = await assemble(services, ready);
  services.port = await listen(app, settings, log);
  services.beforeStop(scheduleBackups(services.database, settings.backupsKept, log));
  void services.database.supervise().then(markReady);

  let stopping: Promise<void> | undefined;
  async function stop(): Promise<void> {
    await services.drain();
    await app.close();
    await services.database.close();
  }
  return { services, ready, stop: () => (stopping ??= stop()) };
}
