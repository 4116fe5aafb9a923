import type { Clock } from '../../engine/clock';
import type { GameRecord, Input, Ms, Seat, Settings } from '../../engine/record';
import type { Participant, Phase, Rival } from '../../games/game';
import type { LiveGame } from '../../games/live-game';
import { REFRESH, type Session } from '../../play/session/session';
import { Stopwatch } from '../../play/session/stopwatch';
import type { GameState, RoomInfo, RoomPlayer } from '../../protocol/rooms-events';
import { rivalsWithOptions } from '../options/rivals';
import { serverDriver, localDriver, type Driver } from './drivers';
import { InputQueue, type Move } from './input-queue';
import { participantsOf, rivalOf } from './participants';

/** What a session needs of the room around it. The fields are reactive. */
interface SessionRoom {
  readonly room: RoomInfo | null;
  readonly players: RoomPlayer[];
  readonly name: string;
  sendMove(move: Move): void;
  /** A game that runs on this device has reached its end, whether or not the room knows. */
  finish(record: GameRecord): void;
}

/** A game in a room, as a stage shows it. */
export class LiveSession implements Session {
  view: unknown = $state.raw();
  phase: Phase = $state('countdown');
  now: Ms = $state(0);
  readonly match: string;
  readonly seats: Seat[];
  readonly players: Participant[];
  readonly rivals: Rival[];

  readonly #stopwatch: Stopwatch;
  readonly #queue: InputQueue;
  readonly #driver: Driver;
  #cancelTick: (() => void) | undefined;

  constructor(
    live: LiveGame,
    readonly settings: Settings,
    first: GameState,
    private readonly room: SessionRoom,
    private readonly timer: Clock,
  ) {
    const seatCount = live.rules.seats(settings);
    this.match = first.match;
    this.seats = first.seat === null ? [] : [first.seat];
    this.players = participantsOf(room.players, room.name, seatCount);
    const options = room.room?.options;
    this.rivals = $derived(
      options
        ? rivalsWithOptions(room.players, room.name, options)
        : room.players
            .filter(({ username }) => seatCount === 1 && username !== room.name)
            .map(rivalOf),
    );
    this.#queue = new InputQueue((move) => room.sendMove(move));
    this.#driver = first.own
      ? localDriver(live, settings, this.#queue, first.own)
      : serverDriver(live, settings, this.#queue);
    this.#stopwatch = new Stopwatch(timer, 0);
    this.#stopwatch.runFrom(first.at);
    this.receive(first);
  }

  clock = (): Ms => this.#stopwatch.read();

  send = (input: Input): void => {
    if (this.phase !== 'playing' || this.seats.length === 0) return;
    this.#driver.send(input, this.clock());
    this.#tick();
  };

  receive(state: GameState): void {
    // A message only ever arrives late, so the furthest time received is the truest.
    if (state.at - this.clock() > this.#driver.slack) this.#stopwatch.runFrom(state.at);
    this.#queue.acknowledge(state.seq);
    this.#driver.receive(state);
    if (this.phase !== 'over') this.#tick();
  }

  /** Call on returning to the seat. The server drops what it has received before. */
  resend(): void {
    this.#queue.resend();
  }

  /** The game so far, where it runs on this device. */
  record(): GameRecord | undefined {
    return this.#driver.record?.();
  }

  stop(): void {
    this.#cancelTick?.();
    this.phase = 'over';
  }

  #finish(): void {
    const record = this.record();
    this.stop();
    if (record) this.room.finish(record);
  }

  #tick(): void {
    const now = this.clock();
    const { view, changesAt, status } = this.#driver.frame(now);
    this.#cancelTick?.();
    this.view = view;
    this.now = now;
    if (status === 'over') return this.#finish();
    const awaitsView = status === 'blank' && this.seats.length > 0;
    this.phase = now < 0 || awaitsView ? 'countdown' : 'playing';
    const next = Math.min((Math.floor(now / REFRESH) + 1) * REFRESH, changesAt);
    this.#cancelTick = this.timer.after(next - this.clock(), () => this.#tick());
  }
}
