import { systemClock, type Clock } from '../../engine/clock';
import { range } from '../../engine/random';
import type { GameRecord, Ms, Seat, Settings } from '../../engine/record';
import { Playback } from '../../engine/replay';
import type { Rules } from '../../engine/rules';
import type { Participant, Phase, Rival } from '../../games/game';
import { rulesFor } from '../../games/rules';
import { REFRESH, type Session } from '../../play/session/session';

/** A recorded game, under the version of rules that it names. It has no seats, and stores nothing. */
export class ReplaySession implements Session {
  view: unknown = $state.raw();
  phase: Phase = $state('playing');
  now: Ms = $state(0);
  isPaused: boolean = $state(false);
  speed: number = $state(1);
  jumps: number = $state(0);
  readonly settings: Settings;
  readonly players: Participant[];
  readonly seats: Seat[] = [];
  readonly rivals: Rival[] = [];

  readonly #record: GameRecord;
  readonly #rules: Rules;
  readonly #clock: Clock;
  #playback: Playback;
  /** Game time `at` was shown when the clock read `since`. */
  #origin: { at: Ms; since: number };
  #shownState: unknown;
  #cancelTick: (() => void) | undefined;

  constructor(
    record: GameRecord,
    playerIn: (seat: Seat) => Participant,
    clock: Clock = systemClock,
  ) {
    const rules = rulesFor(record);
    if (!rules) throw new Error(`No version ${record.version} of ${record.game} to replay.`);
    this.settings = record.settings;
    this.players = range(0, rules.seats(record.settings) - 1).map(playerIn);
    this.#record = record;
    this.#rules = rules;
    this.#playback = new Playback(rules, record);
    this.#clock = clock;
    this.#origin = { at: 0, since: clock.now() };
    this.#tick();
  }

  get rate(): number {
    return this.isPaused ? 0 : this.speed;
  }

  clock = (): Ms => {
    const { at, since } = this.#origin;
    const passed = (this.#clock.now() - since) * this.rate;
    return Math.min(at + Math.floor(passed), this.#record.duration);
  };

  send = (): void => undefined;

  /** At the end, it plays from the start again. */
  toggle(): void {
    const at = this.clock();
    const isOver = this.phase === 'over';
    this.isPaused = !isOver && !this.isPaused;
    if (isOver) this.seek(0);
    else this.#goOnFrom(at);
  }

  setSpeed(speed: number): void {
    const at = this.clock();
    this.speed = speed;
    this.#goOnFrom(at);
  }

  seek(to: Ms): void {
    const at = Math.max(0, Math.min(Math.round(to), this.#record.duration));
    // Rules only run forwards.
    if (at < this.now) this.#playback = new Playback(this.#rules, this.#record);
    this.jumps += 1;
    this.#goOnFrom(at);
  }

  stop(): void {
    this.#cancelTick?.();
  }

  #goOnFrom(at: Ms): void {
    this.stop();
    this.#origin = { at, since: this.#clock.now() };
    this.#tick();
  }

  #tick(): void {
    const { inputs, duration, seat } = this.#record;
    const { match } = this.#playback;
    const now = this.clock();
    this.#playback.advance(now);
    this.now = now;
    if (match.state !== this.#shownState) this.view = match.view(seat);
    this.#shownState = match.state;
    this.phase = now === duration ? 'over' : 'playing';
    if (now === duration || this.isPaused) return;
    const nextInput = inputs.at(match.inputs.length)?.[0] ?? duration;
    const next = Math.min(now + REFRESH, match.wakesAt, nextInput, duration);
    const wait = Math.ceil((next - this.clock()) / this.speed);
    this.#cancelTick = this.#clock.after(Math.max(1, wait), () => this.#tick());
  }
}
