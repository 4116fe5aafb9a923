import type { Clock } from '../../engine/clock';
import type { GameRecord } from '../../engine/record';
import { liveGameFor, newestLiveGames, seatDeal } from '../../games/live-games';
import type { LiveGame } from '../../games/live-game';
import { matchOf, type ClientEvent, type Sent } from '../../protocol/rooms';
import type {
  GameState,
  RoomError,
  RoomInfo,
  RoomPlayer,
  ServerEvents,
} from '../../protocol/rooms-events';
import type { RoomResult } from '../../protocol/rooms-result';
import type { KeptResult } from '../../sync/room-results.svelte';
import type { Occupant, RoomIdentity, SeatRequest } from './identity';
import type { Move } from './input-queue';
import { LiveSession } from './live-session.svelte';
import type { ResultSaver } from './result-saver.svelte';
import type { RoomSocket } from './socket';

const JOIN_AGAIN_AFTER = 1000;
const LOSES_SEAT: RoomError['code'][] = ['removed', 'replaced', 'not-found'];
/** Answers to inputs that came at the wrong moment, which a player need not hear of. */
const HARMLESS: RoomError['code'][] = ['not-seated', 'not-started', 'too-soon', 'game-over'];

interface RoomClientDependencies {
  /** The client closes it. */
  socket: RoomSocket;
  clock: Clock;
  identity: RoomIdentity;
  saver: ResultSaver;
}

/** This tab's place in a room, through lost connections and rematches. */
export class RoomClient {
  roomId: string = $state('');
  /** `joining` includes the return after a lost connection. */
  status: 'outside' | 'joining' | 'seated' = $state('outside');
  /** Why this tab is outside, or why its last request was refused. */
  error: RoomError | null = $state.raw(null);
  isUnreachable: boolean = $state(false);
  name: string = $state('');
  /** Whose history the games of this seat go to. */
  profileId: string = $state('');
  room: RoomInfo | null = $state.raw(null);
  players: RoomPlayer[] = $state.raw([]);
  /** This seat's level in a fair race. */
  level: string | undefined = $state();
  /** Origins that other devices can reach, where this page's own is not one. The likeliest first. */
  addresses: string[] = $state.raw([]);
  session: LiveSession | null = $state.raw(null);
  /** The result on show, until this player asks for a rematch or the next game starts. */
  shownResult: KeptResult | null = $state.raw(null);
  readonly saver: ResultSaver;

  /** In the version that the room names. An older server names none, and has only the first. */
  readonly live: LiveGame | undefined = $derived(
    liveGameFor(this.room?.game ?? '', this.room?.version ?? 1),
  );
  readonly me: RoomPlayer | undefined = $derived(
    this.players.find(({ username }) => username === this.name),
  );
  readonly isCreator: boolean = $derived(this.room?.creator === this.name);
  /** A game was on, so this tab goes on asking to join until the room waits again. */
  readonly isLate: boolean = $derived(
    this.status === 'outside' && this.error?.code === 'already-started',
  );

  readonly #socket: RoomSocket;
  readonly #clock: Clock;
  readonly #identity: RoomIdentity;
  #occupant: Occupant | undefined;
  /** Who has asked to take the seat over, until the room answers. */
  #nextOccupant: Occupant | undefined;
  /** Outlasts `session`, since a game's record can arrive after a rematch has begun. */
  #lastSession: LiveSession | undefined;
  /** From a rejoin until the game's state has come. No input may overtake those that wait. */
  #awaitsState = false;
  #cancelRetry: (() => void) | undefined;

  constructor(roomId: string, { socket, clock, identity, saver }: RoomClientDependencies) {
    this.roomId = roomId;
    this.saver = saver;
    this.#socket = socket;
    this.#clock = clock;
    this.#identity = identity;
    socket
      .on('connect', () => (this.isUnreachable = false))
      .on('connect', () => void this.#join())
      .on('connect_error', () => (this.isUnreachable = true))
      .on('disconnect', () => this.#onDisconnect())
      .on('error', (error) => this.#onError(error))
      .on('seated', (seat) => this.#onSeated(seat))
      .on('server-address', ({ url, others = [] }) => (this.addresses = [url, ...others]))
      .on('room-update', (update) => this.#onUpdate(update))
      .on('game-state', (state) => this.#onState(state))
      .on('answer-result', (result) => this.#onAnswer(result))
      .on('game-record', ({ record }) => this.#onRecord(record))
      .on('game-result', (result) => this.#onResult(result))
      .on('game-over', () => void this.showResult())
      .on('room-moved', ({ roomId: next }) => this.#moveTo(next));
  }

  join(request: SeatRequest): void {
    this.#occupant = this.#identity.occupantFor(request);
    this.status = 'joining';
    if (this.#socket.connected) void this.#join();
  }

  /** Gives the seat to the device's player of this moment. A refusal leaves it as it was. */
  changeOccupant(request: SeatRequest): void {
    if (this.status !== 'seated' || this.#nextOccupant) return;
    this.#nextOccupant = this.#identity.occupantFor(request);
    void this.#sendJoin(this.#nextOccupant);
  }

  /** Nothing is sent without a seat: Socket.IO would deliver it ahead of the rejoin. */
  send<E extends ClientEvent>(event: E, data?: Omit<Sent<E>, 'roomId'>): void {
    if (this.status !== 'seated') return;
    const emit = this.#socket.emit as (event: E, data: object) => void;
    this.error = null;
    emit.call(this.#socket, event, { ...data, roomId: this.roomId });
  }

  setLevel(level: string): void {
    if (this.status !== 'seated') return;
    this.level = level;
    this.send('set-level', { level });
  }

  sendMove(move: Move): void {
    if (this.#awaitsState) return;
    const { input, ...stamps } = move;
    const isAnswer = this.live?.problem && typeof input === 'number';
    if (isAnswer) this.send('submit-answer', { answer: input, ...stamps });
    else this.send('play', move);
  }

  finish(record: GameRecord): void {
    if (this.#occupant) this.saver.saveRecord(this.#occupant, record);
  }

  /** The game is saved before its result shows. */
  async showResult(): Promise<void> {
    await this.saver.saving;
    const isRunning = this.room?.phase === 'countdown' || this.room?.phase === 'playing';
    if (!isRunning) this.shownResult = this.saver.lastResult;
  }

  rematch(): void {
    if (this.status !== 'seated') return;
    if (this.room?.phase !== 'waiting') this.send('rematch');
    if (this.shownResult) this.#identity.closeResult(this.shownResult.result.match);
    this.shownResult = this.session = null;
  }

  close(): void {
    this.send('leave-room');
    this.session?.stop();
    this.#cancelRetry?.();
    this.#socket.off().close();
    this.saver.collectMissed();
  }

  async #join(): Promise<void> {
    if (this.status === 'outside' && !this.isLate) return;
    if (this.#occupant) await this.#sendJoin(this.#occupant);
  }

  async #sendJoin({ credentials, request }: Occupant): Promise<void> {
    const joiner = { ...(await credentials), username: request.name };
    if (!this.#socket.connected) return;
    const versions = Object.fromEntries(
      newestLiveGames().map(({ rules, options }) => [
        rules.id,
        Math.max(rules.version, options?.version ?? 0),
      ]),
    );
    this.#socket.emit('join-room', { ...joiner, roomId: this.roomId, versions });
  }

  #joinLater(): void {
    this.#cancelRetry?.();
    this.#cancelRetry = this.#clock.after(JOIN_AGAIN_AFTER, () => void this.#join());
  }

  #moveTo(roomId: string): void {
    if (roomId === this.roomId) return;
    this.roomId = roomId;
    this.status = 'joining';
    void this.#join();
  }

  #onDisconnect(): void {
    this.#nextOccupant = undefined;
    if (this.status === 'seated') this.status = 'joining';
  }

  #onError(error: RoomError): void {
    if (HARMLESS.includes(error.code)) return;
    this.#nextOccupant = undefined;
    const isJoining = this.status === 'joining' || this.isLate;
    if (isJoining && error.code === 'unavailable') return this.#joinLater();
    if (this.isLate && error.code === 'already-started') return this.#joinLater();
    this.error = error;
    if (this.status === 'seated' && !LOSES_SEAT.includes(error.code)) return;
    this.status = 'outside';
    // The room has gone on without this device, which holds the only whole record of its duel.
    const own = this.session?.phase === 'playing' ? this.session.record() : undefined;
    if (own && error.code !== 'removed' && error.code !== 'replaced') this.finish(own);
    this.session?.stop();
    this.session = null;
    if (this.isLate) this.#joinLater();
    this.saver.collectMissed();
  }

  #onSeated({ username: name, level }: ServerEvents['seated']): void {
    const occupant = this.#nextOccupant ?? this.#occupant;
    if (!occupant) return;
    this.#occupant = { ...occupant, request: { ...occupant.request, name } };
    this.#nextOccupant = undefined;
    this.#awaitsState = true;
    // Together, so that a seat never gets the level of the player who had it before.
    [this.level, this.profileId] = [level, occupant.profileId];
    this.status = 'seated';
    this.error = null;
    this.#identity.rememberSeat(this.roomId, this.#occupant);
  }

  #onUpdate({ players, room }: ServerEvents['room-update']): void {
    const wasWaiting = this.room?.phase === 'waiting';
    // One always follows `seated`, and a new name must arrive together with the list that has it.
    this.name = this.#occupant?.request.name ?? '';
    this.players = players;
    this.room = room ?? null;
    if (room?.phase === 'countdown' || room?.phase === 'playing') return;
    this.session?.stop();
    if (room?.phase === 'waiting') this.session = null;
    if (room?.phase === 'closed' && wasWaiting) this.#onError({ code: 'not-found', message: '' });
  }

  #onState(state: GameState): void {
    const { session, live, room } = this;
    if (!live || !room || !this.#occupant) return;
    const hasRejoined = this.#awaitsState;
    this.#awaitsState = false;
    if (session?.match === state.match) {
      session.receive(state);
      if (hasRejoined) session.resend();
      return;
    }
    session?.stop();
    this.shownResult = null;
    const comesBySync = state.seat === null || (!this.me?.guest && !state.own);
    // The server holds nothing of a group's race to collect: its games come by sync.
    if (!room.groupId) this.saver.begin(this.#occupant, state.match, comesBySync);
    const { rules, settings } = seatDeal(live, room, this.level);
    this.session = this.#lastSession = new LiveSession(
      { ...live, rules },
      settings,
      state,
      this,
      this.#clock,
    );
  }

  #onRecord(record: GameRecord): void {
    const session = this.#lastSession;
    const own = session?.match === matchOf(record) ? session.record() : undefined;
    if (this.#occupant) this.saver.saveRecord(this.#occupant, record, own);
  }

  #onResult(result: RoomResult): void {
    if (this.#occupant) this.saver.saveResult(this.#occupant, result);
    // A rematch may have begun while this device was away. Otherwise `game-over` follows.
    if (this.room?.phase === 'waiting' && !this.#identity.hasClosedResult(result.match))
      void this.showResult();
  }

  #onAnswer({ username, score, solvedCount }: ServerEvents['answer-result']): void {
    this.players = this.players.map((racer) =>
      racer.username === username ? { ...racer, score, solvedCount } : racer,
    );
  }
}
