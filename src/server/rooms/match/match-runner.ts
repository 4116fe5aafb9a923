import { is } from 'valibot';
import type { Clock } from '../../../lib/engine/clock';
import type { Ms } from '../../../lib/engine/record';
import type { LiveGame } from '../../../lib/games/live-game';
import { Timer } from '../timer';
import { hasKey, type Broadcast } from '../broadcast';
import type { RoomMatch, Move } from './room-match';
import { refuse } from '../refusals';
import type { Member, Roster } from '../roster';

/** How long a player who is out waits for a rival who has lost the connection. */
const RIVAL_AWAY: Ms = 15_000;

export interface RunnerDependencies {
  live: LiveGame;
  roster: Roster;
  clock: Clock;
  broadcast: Broadcast;
  /** The phase has changed, or a score that no `answer-result` carries. */
  onchange(): void;
  onover(): void;
}

/** What a member was last told. */
interface Shown {
  state: unknown;
  seq: number;
  index?: number;
}

/** Runs a room's match on the clock, and tells each member what is theirs to see. */
export class MatchRunner {
  readonly #timer: Timer;
  readonly #abandonTimer: Timer;
  readonly #shown = new WeakMap<Member, Shown>();
  /** When a connection was lost. One who has left is not in here, since nobody waits for them. */
  readonly #lostAt = new WeakMap<Member, Ms>();
  #wakesAt: Ms = 0;
  #scoreSum = 0;

  constructor(
    readonly roomMatch: RoomMatch,
    private readonly deps: RunnerDependencies,
  ) {
    this.#timer = new Timer(deps.clock);
    this.#abandonTimer = new Timer(deps.clock);
    this.#setTimer();
  }

  /** Tells all there is to a member who has just connected, or at the countdown. */
  sendFullState(member: Member): void {
    const { roomMatch, deps } = this;
    const entry = roomMatch.entries.get(member);
    this.#shown.delete(member);
    this.#lostAt.delete(member);
    if (roomMatch.hasBegun && !entry?.tookPart) deps.broadcast([member], 'game-start', undefined);
    if (roomMatch.hasBegun && entry) entry.tookPart = true;
    this.#show(member);
  }

  connectionLost(member: Member): void {
    this.#lostAt.set(member, this.roomMatch.now);
  }

  /** Ends a game in which someone is out, and all who could still play have gone. */
  endIfAbandoned(): void {
    const { roomMatch, deps } = this;
    if (deps.live.timing !== 'shared') return;
    const seats = [...roomMatch.entries];
    const inPlay = seats.filter(([, entry]) => !roomMatch.progressOf(entry).isOut);
    if (inPlay.length === seats.length || inPlay.some(([member]) => member.connection !== null)) {
      return this.#abandonTimer.clear();
    }
    const lostAt = Math.max(...inPlay.map(([member]) => this.#lostAt.get(member) ?? -Infinity));
    this.#abandonTimer.set(Math.max(0, lostAt + RIVAL_AWAY - roomMatch.now), deps.onover);
  }

  /** Lets what is due happen, in case a message has overtaken the timer. */
  wakeIfDue(): void {
    if (this.#timer.isSet && this.roomMatch.now >= this.#wakesAt) this.#wake();
  }

  play(member: Member, move: Move): void {
    const { roomMatch, deps } = this;
    const entry = roomMatch.entries.get(member) ?? refuse('not-seated', 'only-watching');
    const before = roomMatch.progressOf(entry).solved;
    const verdict = roomMatch.play(entry, move);
    const { score, solved } = roomMatch.progressOf(entry);
    // A number that the rules cannot hold, such as 2.5, is simply wrong.
    const isTooSoon = verdict === 'refused' && is(deps.live.rules.input, move.input);
    const isAnswer = deps.live.problem && typeof move.input === 'number';
    if (isAnswer && verdict !== 'stale' && !isTooSoon) {
      const correct = solved > before;
      const result = { username: member.name, correct, score, solvedCount: solved };
      deps.broadcast(correct ? deps.roster.members : [member], 'answer-result', result);
    }
    this.#settle(deps.live.timing === 'shared' ? deps.roster.members : [member]);
    if (isAnswer && isTooSoon) refuse('too-soon');
  }

  stop(): void {
    this.#timer.clear();
    this.#abandonTimer.clear();
    this.roomMatch.catchUp();
  }

  #wake(): void {
    const { roomMatch, deps } = this;
    this.#timer.clear();
    // A timer can fire a fraction of a millisecond early.
    if (roomMatch.now < this.#wakesAt) return this.#setTimer();
    if (!roomMatch.hasBegun) {
      roomMatch.hasBegun = true;
      deps.onchange();
      for (const member of deps.roster.present) this.sendFullState(member);
    }
    roomMatch.advance();
    this.#settle(deps.roster.members);
  }

  #settle(affected: Member[]): void {
    const { roomMatch, deps } = this;
    for (const member of affected) this.#show(member);
    if (roomMatch.isOver) return deps.onover();
    this.endIfAbandoned();
    if (!deps.live.problem) this.#announceScores();
    if (!this.#timer.isSet || roomMatch.wakesAt !== this.#wakesAt) this.#setTimer();
  }

  #announceScores(): void {
    const { roomMatch } = this;
    const scores = [...roomMatch.entries.values()].map(
      (entry) => roomMatch.progressOf(entry).score,
    );
    const sum = scores.reduce((total, score) => total + score, 0);
    if (sum !== this.#scoreSum) this.deps.onchange();
    this.#scoreSum = sum;
  }

  #setTimer(): void {
    this.#wakesAt = this.roomMatch.wakesAt;
    this.#timer.set(this.#wakesAt - this.roomMatch.now, () => this.#wake());
  }

  #show(member: Member): void {
    const { roomMatch, deps } = this;
    const entry = roomMatch.entries.get(member);
    const last = this.#shown.get(member);
    const state = roomMatch.matchSeenBy(entry)?.state;
    const seq = entry?.seq ?? 0;
    if (last && last.state === state && last.seq === seq) return;

    const problem =
      entry && roomMatch.hasBegun && deps.live.problem?.(entry.match.view(entry.seat));
    if (problem && problem.index !== last?.index) {
      deps.broadcast([member], 'new-problem', { problem: { question: problem.question } });
    }
    this.#shown.set(member, { state, seq, index: problem ? problem.index : undefined });
    if (hasKey(member)) deps.broadcast([member], 'game-state', roomMatch.stateFor(member));
  }
}
