import { Redis, type RedisOptions } from 'ioredis';
import { once } from 'node:events';
import { messageOf, type Log } from '../log';

const RETRY_AFTER = 250;
const COMMAND_TAKES_AT_MOST = 2000;

/** Keeps all its copies in one list, since the adapter makes some that it does not hand back. */
class Client extends Redis {
  constructor(
    private readonly url: string,
    options: RedisOptions,
    private readonly all: Redis[],
  ) {
    super(url, { ...options, retryStrategy: () => RETRY_AFTER, keepAlive: 5000 });
    // Each failed attempt to connect is an error. `Valkey` reports an outage once.
    this.on('error', () => {});
    all.push(this);
  }

  override duplicate(): Redis {
    return new Client(this.url, this.options, this.all);
  }
}

/** One server's connections to Valkey or Redis. They reconnect for ever. */
export class Valkey {
  /** Fails at once during an outage, and never sends a command twice. */
  readonly commands: Redis;
  readonly #connections: Redis[] = [];
  #isClosed = false;

  constructor(
    private readonly url: string,
    private readonly log: Log,
  ) {
    const failFast = {
      enableOfflineQueue: false,
      autoResendUnfulfilledCommands: false,
      commandTimeout: COMMAND_TAKES_AT_MOST,
    };
    this.commands = new Client(url, failFast, this.#connections);
  }

  get isUp(): boolean {
    return this.#connections.every(({ status }) => status === 'ready');
  }

  /** Channels ignore the number of the database, so every name carries it. */
  name(...parts: string[]): string {
    return ['pocketwits', this.commands.options.db, ...parts].join(':');
  }

  /** A connection whose commands wait out an outage. */
  queueingConnection(): Redis {
    return new Client(this.url, { maxRetriesPerRequest: null }, this.#connections);
  }

  /** Rejects unless every connection made so far opens at its first attempt. */
  async opened(): Promise<void> {
    const opening = this.#connections.filter(({ status }) => status !== 'ready');
    await Promise.all(opening.map((connection) => once(connection, 'ready'))).catch((error) => {
      this.close();
      // The error of a name with several addresses has only a code.
      const reason = messageOf(error) || (error as NodeJS.ErrnoException).code;
      throw new Error(`The server at REDIS_URL cannot be used: ${reason}`);
    });
  }

  reportOutages(): void {
    const report = (): void => {
      if (this.#isClosed) return;
      this.log.warn('Valkey stopped answering. Rooms on other servers are out of reach.');
      this.commands.once('ready', () => {
        this.log.info('Valkey is up again.');
        this.commands.once('close', report);
      });
    };
    this.commands.once('close', report);
  }

  close(): void {
    this.#isClosed = true;
    for (const connection of this.#connections) connection.disconnect();
  }
}
