import type { RpcCall, Rpc } from './rpc';

/** In heartbeats: as long as an idle room lasts. */
const MOST_ATTEMPTS = 30 * 60;

/** Calls that are safe to repeat, and that a server must get even after an outage or a stall. */
export class RetryQueue {
  readonly #open = new Map<string, { server: string; call: RpcCall; attempts: number }>();

  constructor(private readonly rpc: Rpc) {}

  add(name: string, server: string, call: RpcCall): void {
    this.#open.set(name, { server, call, attempts: 0 });
    void this.#attempt(name);
  }

  cancel(name: string): void {
    this.#open.delete(name);
  }

  repeat(): void {
    for (const name of this.#open.keys()) void this.#attempt(name);
  }

  async #attempt(name: string): Promise<void> {
    const pending = this.#open.get(name);
    if (!pending) return;
    const isDone = await this.rpc.notify(pending.server, pending.call);
    const isOver = isDone || ++pending.attempts >= MOST_ATTEMPTS;
    if (isOver && this.#open.get(name) === pending) this.cancel(name);
  }
}
