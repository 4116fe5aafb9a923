import { nameKey } from '../../lib/protocol/names';
import type { ConnectionId, Founder, Visitor } from './messages';
import { refuse, requirePlayerName } from './refusals';

/** Three for each of 200 players. Past it, the oldest block ends. */
const MOST_BLOCKED_IDENTITIES = 600;

export interface Member extends Founder {
  connection: ConnectionId | null;
  ready: boolean;
}

/** The spread comes last, or V8 gives each member a hidden class of its own, which slows every read. */
function memberOf(founder: Founder): Member {
  return { connection: null, ready: false, ...founder };
}

function identitiesOf({ name, key, account }: Visitor): string[] {
  return [`name:${nameKey(name)}`, key && `key:${key}`, account && `account:${account.id}`].filter(
    (identity) => identity !== undefined,
  );
}

/** Who sits in a room, longest-seated first, and which of them leads it. */
export class Roster {
  members: Member[];
  /** Whoever leads now. */
  creator: Member;
  /** Who made the room, also while they are not among its members. */
  readonly owner: Member;
  readonly #blocked = new Set<string>();

  constructor(
    founders: Founder[],
    private readonly capacity: number,
  ) {
    this.members = founders.map(memberOf);
    this.creator = this.owner = this.members[0];
  }

  get players(): Member[] {
    return this.members.filter(({ watching }) => !watching);
  }

  get present(): Member[] {
    return this.members.filter(({ connection }) => connection !== null);
  }

  get isFull(): boolean {
    return this.players.length >= this.capacity;
  }

  at(connection: ConnectionId): Member | undefined {
    return this.members.find((member) => member.connection === connection);
  }

  named(name: string): Member | undefined {
    const wanted = nameKey(name);
    return this.members.find((member) => nameKey(member.name) === wanted);
  }

  /** The seat that is this visitor's to take back, if there is one. */
  seatOf(visitor: Visitor, from: ConnectionId | null): Member | undefined {
    const member = this.named(visitor.name);
    if (!member || (from !== null && member.connection === from)) return member;
    if (member.key) return member.key === visitor.key ? member : undefined;
    const isOwner = !member.account || member.account.id === visitor.account?.id;
    return from !== null && member.connection === null && isOwner ? member : undefined;
  }

  /** An empty seat that has this key, under whatever name. The owner's comes first. */
  seatLeftBy({ key }: Visitor): Member | undefined {
    return [this.owner, ...this.members].find(
      (member) => key !== undefined && member.key === key && member.connection === null,
    );
  }

  add(visitor: Visitor): Member {
    this.#requireAllowed(visitor);
    if (this.isFull) refuse('room-full');
    const member = memberOf({ ...visitor, watching: false });
    this.members.push(member);
    return member;
  }

  /** Gives a seat to someone else, or a new name to whoever is in it. */
  reassign(member: Member, visitor: Visitor): void {
    this.#requireAllowed(visitor, member);
    // A level belongs to the player, and a new key is another player's.
    if (member.key !== visitor.key) member.level = undefined;
    Object.assign(member, visitor, { account: visitor.account });
  }

  /** The owner always gets in: with no seat free, to watch. */
  readmitOwner(): void {
    const { owner } = this;
    if (this.members.includes(owner)) return;
    owner.watching ||= this.isFull;
    this.members.unshift(owner);
  }

  block(member: Member): void {
    if (member === this.owner && member.key) return;
    for (const identity of identitiesOf(member)) this.#blocked.add(identity);
    for (const identity of this.#blocked) {
      if (this.#blocked.size > MOST_BLOCKED_IDENTITIES) this.#blocked.delete(identity);
    }
  }

  keep(stays: (member: Member) => boolean): void {
    this.members = this.members.filter(stays);
    if (!this.members.includes(this.creator)) this.handOver();
  }

  /** Gives the lead to the longest-seated of the others, one who is connected if there is any. */
  handOver(): void {
    const others = [...this.present, ...this.members].filter((member) => member !== this.creator);
    this.creator = others.at(0) ?? this.creator;
  }

  #requireAllowed(visitor: Visitor, seat?: Member): void {
    const { owner } = this;
    if (seat !== owner && identitiesOf(visitor).some((identity) => this.#blocked.has(identity))) {
      refuse('forbidden', 'blocked-from-room');
    }
    // The owner's name is kept for their return.
    const isOwners = owner.key !== undefined && nameKey(owner.name) === nameKey(visitor.name);
    const holder = isOwners ? owner : this.named(visitor.name);
    if (holder && holder !== seat) refuse('name-taken');
    if (visitor.key && !seat?.watching) requirePlayerName(visitor.name);
  }
}
