/**
 * The connections or requests of one kind that one address may hold open. A school of 1,000 holds
 * twice that for a moment, when all reconnect before their old connections are found dead.
 */
export const SHARE = 2400;

/** How much of something each address holds now, in this process. */
export class Shares {
  readonly #held = new Map<string, number>();
  #total = 0;

  constructor(
    private readonly mostForOne: number,
    private readonly mostInAll = Infinity,
  ) {}

  hasSpace(address: string): boolean {
    return (this.#held.get(address) ?? 0) < this.mostForOne && this.#total < this.mostInAll;
  }

  /** A negative amount gives back. */
  add(address: string, amount: number): void {
    const held = (this.#held.get(address) ?? 0) + amount;
    this.#total += amount;
    if (held === 0) this.#held.delete(address);
    else this.#held.set(address, held);
  }
}
