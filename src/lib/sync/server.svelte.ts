import { base } from '$app/paths';
import { systemClock } from '../engine/clock';
import { serverInfo, type AdminSettings, type ServerInfo } from '../protocol/server-info';
import { readLocal, writeLocal } from '../storage/local';
import { caller, failedWith, type Call } from './engine/api';

/** `none` is a static host, and `offline` a server that cannot be reached just now. */
type ServerState = 'unknown' | 'none' | 'offline' | 'up';

/** Kept so that a game which starts offline follows them too. */
export function saveAdminSettings(adminSettings: AdminSettings): void {
  writeLocal('governed', adminSettings);
}

/** What this tab knows of the server. Every call keeps it current. */
class Server {
  /** With no slash at its end. It is relative, and often empty, on the app's own origin. */
  readonly url: string = __SERVER_URL__ || base;
  state: ServerState = $state('unknown');
  /** Null until `check` has heard it, and while the server runs without its database. */
  info: ServerInfo | null = $state.raw(null);

  readonly #send = caller({
    url: this.url,
    fetch: (url, init) => fetch(url, init),
    clock: systemClock,
  });
  #checking: Promise<void> | undefined;

  call: Call = async (endpoint, input, token) => {
    try {
      const answer = await this.#send(endpoint, input, token);
      this.#learn('up');
      return answer;
    } catch (error) {
      this.#learn(this.#stateAfter(error));
      throw error;
    }
  };

  /** Finds out whether there is a server, and what it offers. It never rejects. */
  check(): Promise<void> {
    if (this.state === 'unknown' && readLocal('server') === 'none') this.state = 'none';
    this.#checking ??= this.call(serverInfo, {})
      .then(
        (info) => this.adopt(info),
        (error: unknown) => void (failedWith(error, 'unavailable') && (this.info = null)),
      )
      .finally(() => (this.#checking = undefined));
    return this.#checking;
  }

  adopt(info: ServerInfo): void {
    this.info = info;
    saveAdminSettings(info.governed);
  }

  /** A captive portal looks like a static host, so what was seen before decides. */
  #stateAfter(error: unknown): ServerState {
    const before = readLocal<ServerState>('server');
    if (failedWith(error, 'no-answer')) return before === 'none' ? 'none' : 'offline';
    if (failedWith(error, 'foreign')) return before === 'up' || __SERVER_URL__ ? 'offline' : 'none';
    return 'up';
  }

  #learn(state: ServerState): void {
    if (state !== this.state && state !== 'offline') writeLocal('server', state);
    this.state = state;
  }
}

export const server = new Server();
