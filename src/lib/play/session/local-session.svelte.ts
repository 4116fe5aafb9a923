import { runBots, BotRunner } from '../../engine/autoplay';
import type { Clock } from '../../engine/clock';
import type { Match } from '../../engine/match';
import { range } from '../../engine/random';
import {
  MAX_INPUTS,
  type GameLog,
  type GameRecord,
  type Input,
  type Ms,
  type Result,
  type Seat,
  type Settings,
} from '../../engine/record';
import type { Opponents, Participant, Phase, Rival } from '../../games/game';
import type { RivalTracker } from './rivals';
import { COUNTDOWN, REFRESH, type Session } from './session';
import { Stopwatch } from './stopwatch';

/** With no input, the clock is still saved this often: a closing page cannot be trusted to write. */
const SAVE_EVERY: Ms = 1000;
/** A countdown that ran out while the game was loading has this again, so that no game starts unannounced. */
const LAST_COUNT: Ms = 1000;

export interface LocalGame {
  /** At the end of `log`, which is empty for a new game. */
  match: Match;
  log: GameLog;
  clock: Clock;
  countdown: boolean;
  keepsToFrames?: boolean;
  players: Participant[];
  seated: Opponents<unknown, Input>['seated'];
  onprogress(log: GameLog): void;
  onend(record: GameRecord): void;
}

/** A game that runs on this device. It starts out paused. */
export class LocalSession implements Session {
  view: unknown = $state.raw();
  phase: Phase = $state('paused');
  now: Ms = $state(0);
  rivals: Rival[] = $state.raw([]);
  inputCount: number = $state(0);
  readonly settings: Settings;
  readonly seats: Seat[];
  readonly players: Participant[];

  readonly #game: LocalGame;
  readonly #clock: Clock;
  readonly #stopwatch: Stopwatch;
  readonly #runners: BotRunner<unknown, Input>[];
  #trackers: RivalTracker[] = [];
  #pauses: Ms[];
  #shownState: unknown;
  #saved = { inputs: 0, at: 0 };
  /** The time that the last frame was drawn for, which can be a moment ahead of the clock. */
  #drawnAt: Ms = -Infinity;
  #cancelTick: (() => void) | undefined;

  constructor(game: LocalGame) {
    const { match, log, clock, seated = {} } = game;
    this.#game = game;
    this.#clock = clock;
    this.#stopwatch = new Stopwatch(clock, match.at);
    this.#pauses = log.pauses;
    this.#runners = Object.entries(seated).map(
      ([seat, { bot }]) => new BotRunner(match, bot, Number(seat), log.seed),
    );
    this.settings = log.settings;
    this.players = game.players;
    this.seats = range(0, match.seats - 1).filter((seat) => !seated[seat]);
    this.#notePause();
    this.#show(match.at);
  }

  /** The log as it was when this session opened. */
  get opening(): GameLog {
    return this.#game.log;
  }

  get log(): GameLog {
    return this.#game.match.log({ ...this.#game.log, pauses: this.#pauses });
  }

  get result(): Result {
    return this.resultOf(this.#game.log.seat);
  }

  resultOf(seat: Seat): Result {
    return this.#game.match.result(seat);
  }

  clock = (): Ms => this.#stopwatch.read();

  send = (input: Input, seat: Seat = this.seats[0]): void => {
    const at = this.#time();
    if (this.phase === 'paused' || this.phase === 'over' || at < 0) return;
    runBots(this.#game.match, this.#runners, at);
    this.#game.match.play(input, seat, at);
    this.#tick();
  };

  setRivals(trackers: RivalTracker[]): void {
    this.#trackers = trackers;
    this.#show(this.now);
  }

  /** `countdownFrom` is when the countdown began, if that was before this session. */
  resume(countdownFrom?: Ms): void {
    if (this.phase !== 'paused') return;
    const { match, countdown } = this.#game;
    const counted = countdownFrom === undefined ? 0 : Math.floor(this.#clock.now() - countdownFrom);
    const left = counted < COUNTDOWN ? COUNTDOWN - counted : LAST_COUNT;
    this.#drawnAt = -Infinity;
    this.#stopwatch.runFrom(match.at === 0 && countdown ? -left : match.at);
    this.#tick();
  }

  pause = (): void => {
    if (this.phase === 'countdown' || this.phase === 'playing') this.#tick();
    if (this.phase === 'paused' || this.phase === 'over') return;
    this.#halt('paused');
    this.#notePause();
    if (this.#game.match.at > 0) this.#game.onprogress(this.log);
  };

  /** Ends the game with the score so far. */
  end(): void {
    if (this.phase === 'over') return;
    this.#halt('over');
    this.#game.onend(this.#game.match.record(this.log));
  }

  /** Stops the game with no result, and returns its log. */
  quit(): GameLog {
    this.#halt('over');
    return this.log;
  }

  #time(): Ms {
    return Math.max(this.clock(), this.#drawnAt);
  }

  #halt(phase: Phase): void {
    const { at } = this.#game.match;
    this.#cancelTick?.();
    this.#stopwatch.stopAt(at);
    this.phase = phase;
    this.#show(at);
  }

  /** A pause in the countdown gave no time to think, so it leaves no mark. */
  #notePause(): void {
    const { at } = this.#game.match;
    const isNew = at > 0 && this.#pauses.at(-1) !== at && this.#pauses.length < MAX_INPUTS;
    if (isNew) this.#pauses = [...this.#pauses, at];
  }

  #show(now: Ms): void {
    const { match, log } = this.#game;
    this.now = now;
    this.inputCount = match.inputs.length;
    if (match.state !== this.#shownState) this.view = match.view(log.seat);
    this.#shownState = match.state;
    const rivals = this.#trackers.map((tracker) => tracker(match.at));
    if (rivals.some(({ score }, lane) => score !== this.rivals[lane]?.score)) this.rivals = rivals;
  }

  #saveIfDue(): void {
    const { at, inputs } = this.#game.match;
    if (inputs.length === this.#saved.inputs && at - this.#saved.at < SAVE_EVERY) return;
    this.#saved = { inputs: inputs.length, at };
    this.#game.onprogress(this.log);
  }

  #tick(): void {
    const { match } = this.#game;
    const now = this.#time();
    this.#cancelTick?.();
    if (now >= 0) runBots(match, this.#runners, now);
    if (match.isOver) return this.end();

    this.phase = now < 0 ? 'countdown' : 'playing';
    this.#show(now);
    const nextRefresh = (Math.floor(now / REFRESH) + 1) * REFRESH;
    const next = Math.min(nextRefresh, match.wakesAt, ...this.#runners.map(({ actsAt }) => actsAt));
    const cancelTimer = this.#clock.after(next - this.clock(), () => this.#wake());
    const changesAt = now < 0 ? 0 : match.wakesAt;
    const cancelFrame = changesAt - now <= REFRESH ? this.#drawInFrame(changesAt) : undefined;
    this.#cancelTick = () => {
      cancelTimer();
      cancelFrame?.();
    };
  }

  /** A timer fires late and between frames, so what it changes shows up to two frames late. */
  #drawInFrame(at: Ms): (() => void) | undefined {
    if (!this.#game.keepsToFrames) return undefined;
    return this.#clock.inFrameAfter?.(at - this.clock(), () => {
      this.#drawnAt = at;
      this.#wake();
    });
  }

  /** Saves in the first tick with nothing new to draw, so that no paint waits for the database. */
  #wake(): void {
    const shown = this.#shownState;
    this.#tick();
    if (this.phase === 'playing' && this.#shownState === shown) this.#saveIfDue();
  }
}
