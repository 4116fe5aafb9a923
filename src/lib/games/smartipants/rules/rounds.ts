// How rounds go by and are judged. Every version of the rules plays through this.
import type { Ms, Round } from '../../../engine/record';
import type { Timer } from '../../../engine/rules';
import { isHeard, type Track } from './cues';
import { isMatch, type Stimuli, type Trial } from './sequence';

const STIMULUS_SHOWS: Ms = 500;

export interface State {
  n: number;
  tracks: Track[];
  trials: Trial[];
  /** Null where a round waits for the player. */
  roundMs: Ms | null;
  round: number;
  onsetAt: Ms;
  showing: boolean;
  /** When each track was pressed in this round. */
  pressed: Partial<Record<Track, Ms>>;
  rounds: Round[];
  over: boolean;
}

export interface SmartipantsView {
  /** Counts from 0. */
  round: number;
  roundCount: number;
  back: number | null;
  stimuli: Stimuli;
  showing: boolean;
  onsetAt: Ms;
  /** Null where a round waits for the player. */
  endsAt: Ms | null;
  /** The sounds of the coming round, so that they can be scheduled on the audio clock. */
  nextSounds: Pick<Stimuli, 'audio' | 'side'> | null;
  /** For each track pressed in this round, whether that was right. */
  presses: Partial<Record<Track, boolean>>;
  points: number;
  /** In arithmetic, the answer just given, until the next number shows. */
  answer?: Pick<Round, 'right' | 'expected' | 'given'>;
}

export function firstState(plan: Pick<State, 'n' | 'tracks' | 'trials' | 'roundMs'>): State {
  return { ...plan, round: 0, onsetAt: 0, showing: true, pressed: {}, rounds: [], over: false };
}

export function isScored({ trials, round }: State): boolean {
  return trials[round].back !== null;
}

export function press(state: State, track: Track, _seat: number, at: Ms): State | null {
  if (!isScored(state) || !state.tracks.includes(track) || track in state.pressed) return null;
  return { ...state, pressed: { ...state.pressed, [track]: at } };
}

/** A verdict on each track, for a round that ends at `endsAt`. */
export function judgePresses(state: State, endsAt: Ms): Round[] {
  return (isScored(state) ? state.tracks : []).map((track) => {
    const at = state.pressed[track] ?? endsAt;
    const expected = Number(isMatch(state.trials, state.round, track));
    const given = Number(track in state.pressed);
    const took = at - state.onsetAt;
    return { at, took, right: expected === given, subject: track, expected, given };
  });
}

/** Keeps `judged`, and goes on to a round that shows at `onsetAt`. Only a timed one shows at once. */
export function nextRound(state: State, judged: Round[], onsetAt: Ms): State {
  const rounds = [...state.rounds, ...judged];
  if (state.round === state.trials.length - 1) return { ...state, rounds, over: true };
  const showing = state.roundMs !== null;
  return { ...state, rounds, round: state.round + 1, onsetAt, showing, pressed: {} };
}

export function timer(state: State): Timer<State> | null {
  const { roundMs, onsetAt, showing } = state;
  const toggle = (): State => ({ ...state, showing: !showing });
  if (roundMs === null) return showing ? null : { at: onsetAt, next: toggle };
  if (showing) return { at: onsetAt + STIMULUS_SHOWS, next: toggle };
  const at = onsetAt + roundMs;
  return { at, next: () => nextRound(state, judgePresses(state, at), at) };
}

export function view(state: State): SmartipantsView {
  const { trials, tracks, round, roundMs, onsetAt, showing, pressed } = state;
  const next = roundMs === null ? undefined : trials.at(round + 1)?.stimuli;
  const sounds = tracks.filter(isHeard);
  const taken = tracks.filter((track) => track in pressed);
  return {
    ...trials[round],
    round,
    roundCount: trials.length,
    showing,
    onsetAt,
    endsAt: roundMs === null ? null : onsetAt + roundMs,
    nextSounds: next ? Object.fromEntries(sounds.map((cue) => [cue, next[cue]])) : null,
    presses: Object.fromEntries(taken.map((track) => [track, isMatch(trials, round, track)])),
    points: state.rounds.filter(({ right }) => right).length,
  };
}
