import type { Clock } from '../../../lib/engine/clock';
import { Match } from '../../../lib/engine/match';
import { newLog, randomId } from '../../../lib/engine/new-log';
import {
  MAX_DURATION,
  type GameLog,
  type GameRecord,
  type Ms,
  type Seat,
  type Settings,
} from '../../../lib/engine/record';
import type { LiveGame, Progress } from '../../../lib/games/live-game';
import { seatDeal } from '../../../lib/games/live-games';
import type { Received } from '../../../lib/protocol/rooms';
import type { GameState } from '../../../lib/protocol/rooms-events';
import type { RoomSetup } from '../messages';
import type { Member } from '../roster';

const COUNTDOWN: Ms = 3000;
/** How long after a duel's end its inputs may still arrive. */
const GRACE: Ms = 10_000;
/** How far a device's clock may run ahead of the server's. */
const DRIFT: Ms = 2000;

export type Move = Omit<Received<'play'>, 'roomId'>;

/** One player's part in a game. */
export interface Entry {
  id: string;
  match: Match;
  /** In a fair race, each seat has its own. */
  settings: Settings;
  seat: Seat;
  seq: number;
  /** False for a seat that has not been connected since the game began. */
  tookPart: boolean;
  /** In a duel: the device has said that its game is over, so no press is missing. */
  hasReportedEnd: boolean;
}

/** One game in a room: its matches and its time. It sets no timer and sends nothing. */
export class RoomMatch {
  readonly entries = new Map<Member, Entry>();
  /** How many were seated at the start, whoever has been removed since. */
  readonly starters: number;
  hasBegun = false;
  /** In a duel: the server has stopped waiting for a device. */
  hasTimedOut = false;
  readonly #log: GameLog;
  readonly #matches: Match[];
  readonly #beginsAt: number;
  /** When the server stops waiting for a duel's devices. */
  readonly #deadline: Ms;

  constructor(
    private readonly live: LiveGame,
    setup: RoomSetup,
    players: Member[],
    private readonly clock: Clock,
  ) {
    const { rules, timing } = live;
    const { settings } = setup;
    const seed = randomId(20);
    const log = newLog({ game: rules.id, version: rules.version, settings, seed }, 'live');
    const deal = (): Match => new Match(rules, settings, seed);
    this.#log = { ...log, startedAt: log.startedAt + COUNTDOWN };
    this.#beginsAt = clock.now() + COUNTDOWN;
    this.starters = players.length;
    const deals = players.map(({ level }) => seatDeal(live, setup, level));
    this.#matches =
      timing === 'shared' ? [deal()] : deals.map((own) => new Match(own.rules, own.settings, seed));
    players.forEach((member, place) => {
      const seat = timing === 'shared' ? place : 0;
      this.entries.set(member, {
        id: `${log.id}-${place}`,
        match: this.#matches[place - seat],
        seat,
        settings: deals[place].settings,
        seq: 0,
        tookPart: false,
        hasReportedEnd: false,
      });
    });

    const untouched = deal();
    if (timing === 'duel') untouched.advance(MAX_DURATION);
    this.#deadline = untouched.at + GRACE;
  }

  get id(): string {
    return this.#log.id;
  }

  get now(): Ms {
    return Math.floor(this.clock.now() - this.#beginsAt);
  }

  get isOver(): boolean {
    for (const { match } of this.entries.values()) if (!match.isOver) return false;
    return true;
  }

  /** When something next happens with no input. */
  get wakesAt(): Ms {
    if (!this.hasBegun) return 0;
    if (this.live.timing === 'duel') return this.#deadline;
    return Math.min(...this.#matches.map((match) => (match.isOver ? MAX_DURATION : match.wakesAt)));
  }

  advance(): void {
    const isDuel = this.live.timing === 'duel';
    this.hasTimedOut = isDuel && this.now >= this.#deadline;
    if (!isDuel || this.hasTimedOut) this.catchUp();
  }

  /** Brings every match to this moment, even those that wait for their device. */
  catchUp(): void {
    const { now } = this;
    for (const match of this.#matches) match.advance(now);
  }

  /** A move is `stale` if it was heard before, or was meant for an earlier problem. */
  play(entry: Entry, { input, seq, index, at }: Move): 'counted' | 'stale' | 'refused' {
    const { match, seat } = entry;
    if (seq !== undefined && seq <= entry.seq) return 'stale';
    entry.seq = seq ?? entry.seq;
    if (index !== undefined && index !== this.live.problem?.(match.view(seat)).index)
      return 'stale';

    const { now } = this;
    const stamp = this.live.timing === 'duel' ? (at ?? now) : now;
    if (stamp > now + DRIFT) return 'refused';
    match.advance(stamp);
    entry.hasReportedEnd = match.isOver;
    return input === null || match.play(input, seat, stamp) ? 'counted' : 'refused';
  }

  progressOf({ match, seat }: Entry): Progress {
    return this.live.progress(match.view(seat));
  }

  /** The match whose view the server sends to a player, or with no entry to a watcher. */
  matchSeenBy(entry: Entry | undefined): Match | undefined {
    if (this.live.timing === 'shared') return this.#matches[0];
    return this.live.timing === 'race' && this.hasBegun ? entry?.match : undefined;
  }

  stateFor(member: Member): GameState {
    const entry = this.entries.get(member);
    const view = this.matchSeenBy(entry)?.view(entry?.seat ?? 0) ?? null;
    const state = {
      match: this.id,
      at: this.now,
      seq: entry?.seq ?? 0,
      seat: entry?.seat ?? null,
      view,
    };
    if (this.live.timing !== 'duel' || !entry) return state;
    return { ...state, own: entry.match.log(this.#logOf(member, entry)) };
  }

  recordOf(member: Member, entry: Entry): GameRecord {
    return entry.match.record(this.#logOf(member, entry));
  }

  #logOf({ utcOffset }: Member, { id, seat, match, settings }: Entry): GameLog {
    return { ...this.#log, id, seat, utcOffset, version: match.rules.version, settings };
  }
}
