import type { GameRecord } from '../engine/record';
import { LIVE_GAMES, liveGameFor } from '../games/live';
import type { LiveGame } from '../games/live-game';
import { keepGame } from '../play/keeper';
import { matchOf, type ClientEvent, type Sent } from '../protocol/rooms';
import type {
  GameState,
  RoomError,
  RoomInfo,
  RoomPlayer,
  ServerEvents,
} from '../protocol/rooms-events';
import { player } from '../storage/player.svelte';
import { collectOwed, noteOwed, settleOwed } from '../sync/owed-games';
import { credentials, rememberSeat, seatKey, type Claim } from './identity';
import { LiveSession } from './live-session.svelte';
import type { Move } from './outbox';
import { openSocket } from './socket';

const VERSIONS = Object.fromEntries(LIVE_GAMES.map(({ rules }) => [rules.id, rules.version]));
const KNOCK_AGAIN = 1000;
const LOSES_SEAT: RoomError['code'][] = ['removed', 'replaced', 'not-found'];
/** Answers to inputs that came at the wrong moment, which a player need not hear of. */
const HARMLESS: RoomError['code'][] = ['not-seated', 'not-started', 'too-soon', 'game-over'];

/** This tab's stay in a room, through lost connections and rematches. */
export class Visit {
  roomId: string = $state('');
  /** `joining` includes the return after a lost connection. */
  status: 'outside' | 'joining' | 'seated' = $state('outside');
  /** Why this tab is outside, or why its last request was refused. */
  error: RoomError | null = $state.raw(null);
  isUnreachable: boolean = $state(false);
  name: string = $state('');
  room: RoomInfo | null = $state.raw(null);
  players: RoomPlayer[] = $state.raw([]);
  /** An origin that other devices can reach, where this page's own is not one. */
  address: string | null = $state(null);
  session: LiveSession | null = $state.raw(null);
  /** The last game's, until this player asks for a rematch or the next game starts. */
  ending: ServerEvents['game-over'] | null = $state.raw(null);
  record: GameRecord | null = $state.raw(null);

  readonly live: LiveGame | undefined = $derived(liveGameFor(this.room?.game ?? ''));
  readonly me: RoomPlayer | undefined = $derived(
    this.players.find(({ username }) => username === this.name),
  );
  readonly isCreator: boolean = $derived(this.room?.creator === this.name);
  /** A game was on, so this tab goes on knocking until the room waits again. */
  readonly isLate: boolean = $derived(
    this.status === 'outside' && this.error?.code === 'already-started',
  );

  readonly #socket = openSocket();
  #claim: Claim | null = null;
  #profileId = player.id;
  /** From a rejoin until the game's state has come. No input may overtake those that wait. */
  #hasReturned = false;
  #saving: Promise<unknown> | undefined;
  #retry: ReturnType<typeof setTimeout> | undefined;

  constructor(roomId: string) {
    this.roomId = roomId;
    this.#socket
      .on('connect', () => (this.isUnreachable = false))
      .on('connect', () => void this.#knock())
      .on('connect_error', () => (this.isUnreachable = true))
      .on('disconnect', () => this.status === 'seated' && (this.status = 'joining'))
      .on('error', (error) => this.#onError(error))
      .on('seated', ({ username }) => this.#onSeated(username))
      .on('server-address', ({ url }) => (this.address = url))
      .on('room-update', (update) => this.#onUpdate(update))
      .on('game-state', (state) => this.#onState(state))
      .on('answer-result', (result) => this.#onAnswer(result))
      .on('game-record', ({ record }) => this.#keep(record))
      .on('game-over', (ending) => void this.#onOver(ending))
      .on('room-moved', ({ roomId: next }) => this.#moveTo(next));
  }

  join(claim: Claim): void {
    this.#claim = claim;
    this.#profileId = player.id;
    this.status = 'joining';
    if (this.#socket.connected) void this.#knock();
  }

  /** Nothing is sent without a seat: Socket.IO would deliver it ahead of the rejoin. */
  ask<E extends ClientEvent>(event: E, data?: Omit<Sent<E>, 'roomId'>): void {
    if (this.status !== 'seated') return;
    const emit = this.#socket.emit as (event: E, data: object) => void;
    this.error = null;
    emit.call(this.#socket, event, { ...data, roomId: this.roomId });
  }

  post(move: Move): void {
    if (this.#hasReturned) return;
    const { input, ...stamps } = move;
    const isAnswer = this.live?.problem && typeof input === 'number';
    if (isAnswer) this.ask('submit-answer', { answer: input, ...stamps });
    else this.ask('play', move);
  }

  rematch(): void {
    if (this.status !== 'seated') return;
    if (this.room?.phase !== 'waiting') this.ask('rematch');
    this.ending = this.session = null;
  }

  close(): void {
    this.ask('leave-room');
    this.session?.stop();
    clearTimeout(this.#retry);
    this.#socket.off().close();
    void collectOwed();
  }

  async #knock(): Promise<void> {
    if ((this.status === 'outside' && !this.isLate) || !this.#claim) return;
    const visitor = await credentials(this.#claim);
    if (!this.#socket.connected) return;
    this.#socket.emit('join-room', { ...visitor, roomId: this.roomId, versions: VERSIONS });
  }

  #knockLater(): void {
    clearTimeout(this.#retry);
    this.#retry = setTimeout(() => void this.#knock(), KNOCK_AGAIN);
  }

  #moveTo(roomId: string): void {
    if (roomId === this.roomId) return;
    this.roomId = roomId;
    this.status = 'joining';
    void this.#knock();
  }

  #onError(error: RoomError): void {
    if (HARMLESS.includes(error.code)) return;
    const isKnocking = this.status === 'joining' || this.isLate;
    if (isKnocking && error.code === 'unavailable') return this.#knockLater();
    if (this.isLate && error.code === 'already-started') return this.#knockLater();
    this.error = error;
    if (this.status === 'seated' && !LOSES_SEAT.includes(error.code)) return;
    this.status = 'outside';
    this.session?.stop();
    this.session = null;
    if (this.isLate) this.#knockLater();
    void collectOwed();
  }

  #onSeated(name: string): void {
    this.name = name;
    this.#hasReturned = true;
    this.status = 'seated';
    this.error = null;
    this.#claim = { name, asGuest: this.#claim?.asGuest ?? true };
    rememberSeat(this.roomId, this.#claim);
  }

  #onUpdate({ players, room }: ServerEvents['room-update']): void {
    const wasWaiting = this.room?.phase === 'waiting';
    this.players = players;
    this.room = room ?? null;
    if (room?.phase === 'countdown' || room?.phase === 'playing') return;
    this.session?.stop();
    if (room?.phase === 'waiting') this.session = null;
    if (room?.phase === 'closed' && wasWaiting) this.#onError({ code: 'not-found', message: '' });
  }

  #onState(state: GameState): void {
    const { session, live, room } = this;
    if (!live || !room) return;
    const hasReturned = this.#hasReturned;
    this.#hasReturned = false;
    if (session?.match === state.match) {
      session.hear(state);
      if (hasReturned) session.resend();
      return;
    }
    session?.stop();
    this.ending = this.record = null;
    this.session = new LiveSession(live, room.settings, state, this);
    // An account's game is stored on the server, and comes with the next sync.
    if (this.me?.guest) noteOwed(state.match, seatKey(this.#profileId), this.#profileId);
  }

  #keep(record: GameRecord): void {
    this.record = record;
    const profileId = this.#profileId;
    this.#saving = keepGame(profileId, record).then(
      (isSaved) => isSaved && settleOwed(matchOf(record), seatKey(profileId)),
    );
  }

  /** The game is saved before its result shows. */
  async #onOver(ending: ServerEvents['game-over']): Promise<void> {
    await this.#saving;
    if (this.room?.phase !== 'countdown' && this.room?.phase !== 'playing') this.ending = ending;
  }

  #onAnswer({ username, score, solvedCount }: ServerEvents['answer-result']): void {
    this.players = this.players.map((racer) =>
      racer.username === username ? { ...racer, score, solvedCount } : racer,
    );
  }
}
