import type { CodeRegistry } from '../rooms/local-rooms';
import { HEARTBEAT, HEARTBEATS_IN_A_LEASE, retry } from './timing';
import type { Valkey } from './valkey';

const LEASE = HEARTBEAT * HEARTBEATS_IN_A_LEASE;
/** After an outage, the other servers get this long to take their leases again. */
const GRACE = 3 * HEARTBEAT;

/** Takes or renews each lease, and gives the places in KEYS of those that another server holds. */
const HOLD = `
local lost = {}
for index, key in ipairs(KEYS) do
  local holder = redis.call('GET', key)
  if holder and holder ~= ARGV[1] then lost[#lost + 1] = index - 1
  else redis.call('SET', key, ARGV[1], 'PX', ARGV[2]) end
end
return lost`;

const RELEASE = `if redis.call('GET', KEYS[1]) == ARGV[1] then redis.call('DEL', KEYS[1]) end`;

/** Which server holds which room. A renewal also refills a Valkey that has lost its data. */
export class Leases implements CodeRegistry {
  readonly #held = new Set<string>();
  #isCompleteAt = 0;

  constructor(
    private readonly valkey: Valkey,
    private readonly server: string,
  ) {
    valkey.commands.on('ready', () => (this.#isCompleteAt = performance.now() + GRACE));
  }

  /** During an outage every code counts as free, and the next renewal settles a clash. */
  async claim(code: string): Promise<boolean> {
    if (this.#held.has(code)) return false;
    this.#held.add(code);
    return (await this.#hold([code])).length === 0;
  }

  release(code: string): void {
    if (!this.#held.delete(code)) return;
    // If this fails, the lease runs out by itself.
    this.valkey.commands.eval(RELEASE, 1, this.#keyOf(code), this.server).catch(() => {});
  }

  /** Gives the codes that another server has taken meanwhile. */
  renew(): Promise<string[]> {
    return this.#hold([...this.#held]);
  }

  /** Null if there is no such room. Waits out a short outage. */
  holderOf(code: string): Promise<string | null> {
    return retry(async () => {
      const isComplete = performance.now() >= this.#isCompleteAt;
      const holder = await this.valkey.commands.get(this.#keyOf(code)).catch(() => undefined);
      return holder === null && !isComplete ? undefined : holder;
    });
  }

  async #hold(codes: string[]): Promise<string[]> {
    const keys = codes.map((code) => this.#keyOf(code));
    const places = await this.valkey.commands
      .call('eval', [HOLD, keys.length, ...keys, this.server, LEASE])
      .catch(() => []);
    const lost = (places as number[]).map((place) => codes[place]);
    for (const code of lost) this.#held.delete(code);
    return lost;
  }

  #keyOf(code: string): string {
    return this.valkey.name('room', code);
  }
}
