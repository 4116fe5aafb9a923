import { Match } from '../../engine/match';
import type { GameRecord, Input, Ms, Settings } from '../../engine/record';
import { Playback } from '../../engine/replay';
import type { LiveGame } from '../../games/live-game';
import type { GameState } from '../../protocol/rooms-events';
import type { InputQueue } from './input-queue';

export interface Frame {
  view: unknown;
  /** When it next changes with no message or input. */
  changesAt: Ms;
  status: 'blank' | 'running' | 'over';
}

/** Where a live game's views come from, and how its inputs go out. */
export interface Driver {
  /** How far this device's clock may fall behind the server's before it jumps. */
  slack: Ms;
  receive(state: GameState): void;
  send(input: Input, now: Ms): void;
  frame(now: Ms): Frame;
  /** The game so far, where it runs on this device. */
  record?(): GameRecord;
}

/** For a game that the server times. */
export function serverDriver(live: LiveGame, settings: Settings, queue: InputQueue): Driver {
  const predictor = live.predictor?.();
  // A board needs some view behind its countdown, where it shows none of it.
  const blank = new Match(live.rules, settings, 'blank').view(0);
  let view: unknown = null;

  return {
    slack: 0,
    receive: (state) => void (view = state.view),
    send(input, now) {
      predictor?.expect(view, input, now);
      queue.add({ input, index: live.problem?.(view).index });
    },
    frame(now) {
      if (view === null) return { view: blank, changesAt: Infinity, status: 'blank' };
      const shown = predictor?.show(view, now, queue.isEmpty) ?? { view, changesAt: Infinity };
      return { ...shown, status: 'running' };
    },
  };
}

/** For a duel, which runs here and is only reported. */
export function localDriver(
  live: LiveGame,
  settings: Settings,
  queue: InputQueue,
  own: NonNullable<GameState['own']>,
): Driver {
  const playback = new Playback(live.rules, { ...own, settings });
  playback.advance(own.duration);
  const { match } = playback;
  let shown = { state: match.state, view: match.view(0) };
  let reported = { score: 0, isOver: false };

  function report(): void {
    const standing = { score: live.progress(shown.view).score, isOver: match.isOver };
    const hasChanged = standing.score !== reported.score || standing.isOver !== reported.isOver;
    if (hasChanged) queue.add({ input: null, at: match.at });
    reported = standing;
  }

  return {
    // Lag must not move the rounds. Only a device that has slept is this far behind.
    slack: 3000,
    receive() {},
    record: () => match.record(own),
    send(input, now) {
      if (match.play(input, 0, now)) queue.add({ input, at: now });
    },
    frame(now) {
      match.advance(now);
      if (match.state !== shown.state) shown = { state: match.state, view: match.view(0) };
      report();
      const status = match.isOver ? 'over' : 'running';
      return { view: shown.view, changesAt: match.wakesAt, status };
    },
  };
}
