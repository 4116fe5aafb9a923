import type { GameRecord } from '../../../lib/engine/record';
import type { RaceTotal } from '../../../lib/protocol/rooms';
import { hasKey, type Broadcast } from '../broadcast';
import { holderOf } from './uncollected-records';
import type { SeatResult } from '../messages';
import type { MatchResult, SeatRecord } from '../match/match-result';
import type { Member } from '../roster';

/** Hands a finished game to those who were there, even to one who returns after a rematch. */
export class ResultDelivery {
  #leaderboard: RaceTotal[] | undefined;
  #isResultHeld = false;
  readonly #told = new Set<Member>();
  readonly #held = new Set<GameRecord>();

  constructor(
    private readonly outcome: MatchResult,
    private readonly broadcast: Broadcast,
  ) {}

  announce(members: Member[], leaderboard: RaceTotal[]): void {
    const { result, absent } = this.outcome;
    const { players } = result;
    const others = members.filter((member) => !hasKey(member));
    this.#leaderboard = leaderboard;
    this.broadcast(members.filter(hasKey), 'game-over', { players, leaderboard });
    // Programs are promised every seat, each with a place.
    const last = absent.map((player) => ({ ...player, place: players.length + 1 }));
    this.broadcast(others, 'game-over', { players: [...players, ...last], leaderboard });
    for (const member of members) this.#told.add(member);
  }

  /** An app may have reloaded, so it is told again. Any other client hears of the end once. */
  repeatFor(member: Member): void {
    if (!this.#leaderboard || (this.#told.has(member) && !hasKey(member))) return;
    this.announce([member], this.#leaderboard);
  }

  /** Gives each their own record, and the result to those who were in the room. */
  sendTo(members: Member[]): void {
    for (const member of members) {
      const record = this.#recordOf(member)?.record;
      if (record) this.broadcast([member], 'game-record', { record });
    }
    const { result, keys } = this.outcome;
    const recipients = members.filter(({ key }) => key !== undefined && keys.has(key));
    this.broadcast(recipients, 'game-result', result);
  }

  /** What to store, once, for a member who may not have been handed it. */
  holdFor(member: Member): SeatResult[] {
    const { name, key } = member;
    // A held result would keep pupils' names after they are deleted.
    if (this.outcome.result.groupId) return [];
    if (!key || !this.outcome.keys.has(key)) return [];
    const { record, isStored } = this.#recordOf(member) ?? {};
    if (!record || isStored || this.#held.has(record)) return this.#holdResult();
    this.#held.add(record);
    const holder = holderOf(this.outcome.result.match, key);
    return [{ id: `${record.id}-held`, name, record, holder }, ...this.#holdResult()];
  }

  #holdResult(): SeatResult[] {
    if (this.#isResultHeld) return [];
    this.#isResultHeld = true;
    const { result: shown, keys } = this.outcome;
    const { match } = shown;
    const holders = [...keys].map((key) => holderOf(match, key));
    return [{ id: `${match}-result`, name: '', holder: match, result: { shown, holders } }];
  }

  /** By key and name, since one who returns to a rematch is a new member. */
  #recordOf(member: Member): SeatRecord | undefined {
    return this.outcome.records.find(
      ({ key, name }) => key !== undefined && key === member.key && name === member.name,
    );
  }
}
