// Calls between servers. They go to one server's own channel, where the adapter's would go to all.
import type { Listing } from '../../lib/protocol/rooms-events';
import type { GroupRoom, ConnectionId, Reply, RoomMessage } from '../rooms/messages';
import { unreachable, TIMEOUT, retry } from './timing';
import type { Valkey } from './valkey';

export type RpcCall =
  | { type: 'deliver'; code: string; message: RoomMessage }
  /** The caller took the other server for dead, and has unseated this player of its. */
  | { type: 'reconnect'; connection: ConnectionId };

export interface Announcement {
  listings: Listing[];
  /** Apart from the listings, so that no server shows them in its lobby. An older one sends none. */
  groupRooms?: GroupRoom[];
  isBeat: boolean;
}

type Envelope =
  { id?: number; call: RpcCall } | { id: number; reply: Reply } | { news: Announcement };

export interface RpcHandler {
  /** Must not reject. */
  onCall(server: string, call: RpcCall): Promise<Reply>;
  onAnnouncement(server: string, news: Announcement): void;
}

const EVERYONE = 'all';

export class Rpc {
  readonly #waiting = new Map<number, { server: string; resolve(reply: Reply | null): void }>();
  #lastId = 0;

  constructor(
    private readonly valkey: Valkey,
    private readonly server: string,
  ) {}

  async listen(handler: RpcHandler): Promise<void> {
    const subscriber = this.valkey.queueingConnection();
    subscriber.on('message', (_channel: string, text: string) => {
      this.#receive(JSON.parse(text) as Envelope & { from: string }, handler);
    });
    await this.valkey.opened();
    await subscriber.subscribe(this.#channelOf(EVERYONE), this.#channelOf(this.server));
  }

  async announce(news: Announcement): Promise<void> {
    await this.#publish(EVERYONE, { news });
  }

  /** Arrives at most once. Gives null if that server is dead, and rejects if it is out of reach. */
  call(server: string, call: RpcCall): Promise<Reply | null> {
    const id = ++this.#lastId;
    const ended = new AbortController();
    let timer: NodeJS.Timeout;
    return new Promise<Reply | null>((resolve, reject) => {
      this.#waiting.set(id, { server, resolve });
      timer = setTimeout(() => reject(unreachable()), TIMEOUT).unref();
      this.#post(server, { id, call }, ended.signal);
    }).finally(() => {
      this.#waiting.delete(id);
      clearTimeout(timer);
      ended.abort(null);
    });
  }

  /** One attempt at a call that needs no reply. Tells whether it is known to have arrived. */
  async notify(server: string, call: RpcCall): Promise<boolean> {
    return Boolean(await this.#publish(server, { call }));
  }

  giveUpOn(dead: string): void {
    for (const { server, resolve } of this.#waiting.values()) if (server === dead) resolve(null);
  }

  #receive(envelope: Envelope & { from: string }, handler: RpcHandler): void {
    const { from } = envelope;
    if ('news' in envelope) return handler.onAnnouncement(from, envelope.news);
    if ('reply' in envelope) return this.#waiting.get(envelope.id)?.resolve(envelope.reply);
    const { id, call } = envelope;
    void handler.onCall(from, call).then((reply) => id && this.#post(from, { id, reply }));
  }

  /** Sends again only what certainly reached nobody. The caller's own timer reports a failure. */
  #post(server: string, envelope: Envelope, signal?: AbortSignal): void {
    const attempt = async (): Promise<true | undefined> =>
      (await this.#publish(server, envelope)) === 0 ? undefined : true;
    retry(attempt, signal).catch(() => {});
  }

  /** Gives the number of servers that got it, or null if that is not known. */
  async #publish(server: string, envelope: Envelope): Promise<number | null> {
    if (!this.valkey.isUp) return 0;
    const text = JSON.stringify({ ...envelope, from: this.server });
    return this.valkey.commands.publish(this.#channelOf(server), text).catch(() => null);
  }

  #channelOf(server: string): string {
    // The channel keeps its released name, so that servers can be updated one at a time.
    return this.valkey.name('door', server);
  }
}
