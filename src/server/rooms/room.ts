import type { Clock } from '../../lib/engine/clock';
import type { Settings } from '../../lib/engine/record';
import type { LiveGame } from '../../lib/games/live-game';
import type { RaceTotal } from '../../lib/protocol/rooms';
import type { Listing, RoomInfo, RoomPhase, RoomPlayer } from '../../lib/protocol/rooms-events';
import { forGroup, type RoomOptions } from '../../lib/protocol/rooms-options';
import { Refused } from '../failure';
import { ResultDelivery } from './results/result-delivery';
import { Timer } from './timer';
import { hasKey, broadcaster, type Broadcast } from './broadcast';
import { RoomMatch } from './match/room-match';
import type { Founder, GroupRoom, Rooms, RoomSetup, SeatResult, Send } from './messages';
import { matchResultOf, playerOf } from './match/match-result';
import { MatchRunner } from './match/match-runner';
import { checkedOptions, checkedSettings, requireAllKnowOptions } from './options';
import { fillTeams, requireTwoTeams, targetOf, teamCount } from './options';
import { refuse } from './refusals';
import { Roster, type Member } from './roster';
import type { AddressLimits } from './address-limits';
import { RoomUpdates } from './room-updates';

const CREATOR_AWAY = 15_000;
const KEPT_AFTER_GAME = 60_000;
const KEPT_IDLE = 30 * 60_000;

/** All that a room needs from outside. It holds no socket. */
export interface RoomDependencies {
  clock: Clock;
  send: Send;
  addressLimits: AddressLimits;
  open: Rooms['open'];
  /** Stores the results, and gives the leaderboard with them counted. It never rejects. */
  saveResults(results: SeatResult[]): Promise<RaceTotal[]>;
  /** Also when a group's room begins or ceases to be open. */
  listingsChanged(): void;
  forget(code: string): void;
}

/**
 * A room's life, from waiting to closed. To others a closed room is gone: it only remembers the
 * apps that are still connected, so that a late rematch can move them.
 */
export class Room {
  readonly roster: Roster;
  readonly broadcast: Broadcast;
  readonly updates: RoomUpdates;
  readonly addressLimits: AddressLimits;
  /** From the countdown until the rematch. */
  runner: MatchRunner | undefined;
  delivery: ResultDelivery | undefined;
  #stage: 'waiting' | 'running' | 'over' | 'closed' = 'waiting';
  #announcing: Promise<void> | undefined;
  #successor: Promise<string> | undefined;
  #isOpenToGroup = false;
  readonly #openedAt = Date.now();
  /** A room that was made with a key lives longer than the Math Race protocol says. */
  readonly #isOfApp: boolean;
  readonly #opener: string;
  readonly #expiry: Timer;
  readonly #creatorGone: Timer;
  readonly #handOver: Timer;

  constructor(
    readonly code: string,
    readonly live: LiveGame,
    private setup: RoomSetup,
    founders: Founder[],
    private readonly deps: RoomDependencies,
  ) {
    this.roster = new Roster(founders, live.players.most);
    this.broadcast = broadcaster(deps.send);
    this.updates = new RoomUpdates(this.broadcast);
    this.addressLimits = deps.addressLimits;
    this.#isOfApp = hasKey(this.roster.owner);
    this.#opener = this.roster.owner.address;
    this.#expiry = new Timer(deps.clock);
    this.#creatorGone = new Timer(deps.clock);
    this.#handOver = new Timer(deps.clock);
    this.changed();
  }

  get phase(): RoomPhase {
    if (this.#stage !== 'running') return this.#stage;
    return this.runner?.roomMatch.hasBegun ? 'playing' : 'countdown';
  }

  get isRunning(): boolean {
    return this.#stage === 'running';
  }

  get options(): RoomOptions | undefined {
    return this.setup.options;
  }

  get groupId(): string | undefined {
    return this.setup.groupId;
  }

  get players(): RoomPlayer[] {
    const roomMatch = this.runner?.roomMatch;
    return this.roster.players
      .filter((member) => roomMatch?.entries.has(member) ?? true)
      .map((member) => ({
        ...playerOf(member, roomMatch),
        ...(this.options?.fair && { hasLevel: member.level !== undefined }),
      }));
  }

  get #info(): RoomInfo {
    const { roster, setup, phase, code: roomId } = this;
    // The names of a class stay off the public totals, unless its teacher wants them there.
    const countGuests = setup.countGuests ?? !roster.owner.watching;
    const { version } = this.live.rules;
    const target = targetOf(
      setup.options,
      this.runner?.roomMatch.starters ?? roster.players.length,
    );
    return { ...setup, version, target, countGuests, roomId, phase, creator: roster.creator.name };
  }

  get listing(): Listing | null {
    const { roster, setup } = this;
    const isOpen = this.#stage === 'waiting' && !roster.isFull && roster.present.length > 0;
    if (!setup.listed || !isOpen) return null;
    const [creator, players] = [roster.creator.name, roster.players.length];
    const { game, settings, options } = setup;
    return { roomId: this.code, game, settings, options, creator, players };
  }

  /** Also during a race, since a latecomer can wait in the room for the next one. */
  get groupRoom(): GroupRoom | null {
    const { groupId, roster } = this;
    const isOn = this.#stage === 'waiting' || this.isRunning;
    if (!groupId || !isOn || roster.present.length === 0) return null;
    return { groupId, roomId: this.code, openedAt: this.#openedAt };
  }

  /** Call after any change to the members or the phase. */
  changed(): void {
    const { phase } = this;
    const { members, present } = this.roster;
    const wasOpenToGroup = this.#isOpenToGroup;
    this.#isOpenToGroup = this.groupRoom !== null;
    if (this.#isOpenToGroup !== wasOpenToGroup) this.deps.listingsChanged();
    // Whoever made the room with a key can come back to it, so it may stand empty.
    const isEmpty = phase === 'closed' ? present.length === 0 : !this.#isOfApp && !members.length;
    if (isEmpty) return this.#forget();
    this.addressLimits.count(this.code, this.#opener, members);
    this.#watchCreator();
    if (phase === 'waiting') fillTeams(this.roster, teamCount(this.options));
    if (this.isRunning) this.runner?.endIfAbandoned();

    if (!this.updates.send(present, this.players, this.#info)) return;
    if (phase === 'waiting') this.#expiry.set(KEPT_IDLE, () => this.#close());
    if (this.setup.listed) this.deps.listingsChanged();
  }

  /** Replaces the settings and the options. Call `changed` afterwards. */
  configure(chosen: Settings, wanted: RoomOptions | undefined): void {
    const { live, roster } = this;
    if (!live.options) throw new Refused('bad-input', 'race-options-only');
    if (this.#stage !== 'waiting') refuse('already-started');
    const settings = checkedSettings(live, { ...live.draft, ...chosen, ...live.fixed });
    const options = checkedOptions(live, this.groupId ? forGroup(wanted) : wanted);
    if (options) requireAllKnowOptions(roster);
    if (teamCount(options) !== teamCount(this.options)) {
      for (const member of [roster.owner, ...roster.members]) member.team = undefined;
    }
    this.setup = { ...this.setup, settings, options };
  }

  start(): void {
    const { live, roster, broadcast } = this;
    const { clock } = this.deps;
    if (this.#stage !== 'waiting') refuse('already-started');
    if (roster.players.length < live.players.least) refuse('too-few');
    if (teamCount(this.options) > 0) requireTwoTeams(roster);
    // A duel's device must have its sound on before the first round.
    const isUnready = ({ ready, connection }: Member): boolean => !ready && connection !== null;
    if (live.timing === 'duel' && roster.players.some(isUnready)) refuse('not-ready');

    const roomMatch = new RoomMatch(live, this.setup, roster.players, clock);
    const hooks = { onchange: () => this.changed(), onover: () => void this.end() };
    this.runner = new MatchRunner(roomMatch, { live, roster, clock, broadcast, ...hooks });
    this.#stage = 'running';
    this.#expiry.clear();
    this.changed();
    for (const member of roster.present) this.runner.sendFullState(member);
  }

  /** Ends a running game with the scores so far. Resolves once its players have been told. */
  async end(): Promise<void> {
    const { runner, roster } = this;
    if (!runner || !this.isRunning) return this.#announcing;
    runner.stop();
    this.#stage = 'over';
    this.#expiry.set(this.#isOfApp ? KEPT_IDLE : KEPT_AFTER_GAME, () => this.#close());
    const outcome = matchResultOf(runner.roomMatch, this.live, this.#info, roster);
    const delivery = (this.delivery = new ResultDelivery(outcome, this.broadcast));
    for (const member of roster.members) member.ready = false;
    this.changed();
    delivery.sendTo(roster.present);
    const absent = roster.members.filter(({ connection }) => connection === null);
    const results = [...outcome.results, ...absent.flatMap((member) => delivery.holdFor(member))];
    this.#announcing = this.deps.saveResults(results).then((leaderboard) => {
      delivery.announce(roster.present, leaderboard);
    });
    return this.#announcing;
  }

  /** A dead connection is noticed late, so the last game's record may have been sent into it. */
  connectionLost(member: Member): void {
    member.connection = null;
    this.runner?.connectionLost(member);
    const held = this.delivery?.holdFor(member) ?? [];
    if (held.length > 0) void this.deps.saveResults(held);
    this.changed();
  }

  async rematch(): Promise<void> {
    await this.#announcing;
    if (this.isRunning) refuse('already-started');
    if (this.#stage === 'closed') return this.#move();
    if (this.#stage === 'waiting') return;
    this.#stage = 'waiting';
    this.runner = undefined;
    this.addressLimits.releaseInputs(this.code);
    // A creator who is only reloading keeps the lead for the usual time.
    this.roster.keep((member) => member.connection !== null || member === this.roster.creator);
    this.changed();
  }

  async shutDown(): Promise<void> {
    await this.end();
    this.#close();
    this.#forget();
  }

  async #move(): Promise<void> {
    const { present, creator } = this.roster;
    const { countGuests } = this.#info;
    const founders = present
      .toSorted((a, b) => Number(b === creator) - Number(a === creator))
      .map(({ connection: _connection, ready: _ready, ...founder }) => founder);
    this.#successor ??= this.deps
      .open({ ...this.setup, countGuests }, founders)
      .catch((error: unknown) => {
        this.#successor = undefined;
        throw error;
      });
    const roomId = await this.#successor;
    this.broadcast(this.roster.present, 'room-moved', { roomId });
  }

  #watchCreator(): void {
    const { creator, present } = this.roster;
    const isCreatorGone = this.#stage === 'over' && creator.connection === null;
    if (!isCreatorGone) this.#creatorGone.clear();
    else if (!this.#creatorGone.isSet) this.#creatorGone.set(KEPT_AFTER_GAME, () => this.#close());

    if (creator.connection !== null || present.length === 0) return this.#handOver.clear();
    if (this.#handOver.isSet) return;
    this.#handOver.set(CREATOR_AWAY, () => {
      this.roster.handOver();
      this.changed();
    });
  }

  #close(): void {
    this.#stage = 'closed';
    this.runner = this.delivery = undefined;
    this.addressLimits.releaseInputs(this.code);
    this.roster.keep((member) => member.connection !== null && hasKey(member));
    this.#expiry.set(KEPT_IDLE, () => this.#forget());
    this.changed();
  }

  #forget(): void {
    this.#expiry.clear();
    this.#creatorGone.clear();
    this.#handOver.clear();
    this.addressLimits.release(this.code);
    this.deps.forget(this.code);
    if (this.setup.listed) this.deps.listingsChanged();
  }
}
