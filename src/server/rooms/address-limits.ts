import { Refused } from '../failure';
import type { Member } from './roster';

/** One address may be a school of 1,000, so its share never falls below twice that. */
const SMALLEST_SHARE = 2000;
const SHARE_OF_CAPACITY = 0.4;

/** What one address may hold at once, in shares. */
const MOST = {
  rooms: 1,
  players: 1,
  /** Also those that are reserved, or whose player is away. */
  seats: 4,
  /** Counted only past `ORDINARY_INPUTS` of a seat. */
  inputs: 100,
};

/** More than a person makes in a race, or in most other games. */
export const ORDINARY_INPUTS = 300;

type Resource = keyof typeof MOST;
type Counts = Map<string, number>;

function add(counts: Counts, key: string, amount: number): void {
  const sum = (counts.get(key) ?? 0) + amount;
  if (sum === 0) counts.delete(key);
  else counts.set(key, sum);
}

/** What each address holds in this process's rooms, so that one cannot fill the server. */
export class AddressLimits {
  readonly #share: number;
  readonly #held: Counts = new Map();
  readonly #byRoom = new Map<string, { seats: Counts; inputs: Counts; players: number }>();
  #players = 0;

  constructor(capacity: number) {
    this.#share = Math.max(SMALLEST_SHARE, capacity * SHARE_OF_CAPACITY);
  }

  /** Connected, from all addresses. */
  get players(): number {
    return this.#players;
  }

  /** Refuses an address that has no more of `resource` to take. */
  require(resource: Resource, address: string): void {
    const held = this.#held.get(`${resource} ${address}`) ?? 0;
    if (held >= MOST[resource] * this.#share) throw new Refused('too-many', `too-many-${resource}`);
  }

  /** Counts a room's members afresh. `opener` is the address that made the room. */
  count(code: string, opener: string, members: Member[]): void {
    const before = this.#byRoom.get(code);
    const seats: Counts = new Map([[`rooms ${opener}`, 1]]);
    const present = members.filter(({ connection }) => connection !== null);
    for (const { address } of members) add(seats, `seats ${address}`, 1);
    for (const { address } of present) add(seats, `players ${address}`, 1);
    this.#subtract(before?.seats);
    for (const [key, amount] of seats) add(this.#held, key, amount);
    this.#players += present.length - (before?.players ?? 0);
    this.#byRoom.set(code, { seats, inputs: before?.inputs ?? new Map(), players: present.length });
  }

  countInput(code: string, address: string): void {
    const inputs = this.#byRoom.get(code)?.inputs;
    if (inputs) for (const counts of [inputs, this.#held]) add(counts, `inputs ${address}`, 1);
  }

  /** Call when a room lets go of its last game. */
  releaseInputs(code: string): void {
    const inputs = this.#byRoom.get(code)?.inputs;
    this.#subtract(inputs);
    inputs?.clear();
  }

  release(code: string): void {
    const room = this.#byRoom.get(code);
    this.releaseInputs(code);
    this.#subtract(room?.seats);
    this.#players -= room?.players ?? 0;
    this.#byRoom.delete(code);
  }

  #subtract(counts: Counts = new Map()): void {
    for (const [key, amount] of counts) add(this.#held, key, -amount);
  }
}
