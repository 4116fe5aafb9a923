import { range, stream, type Random } from '../../../engine/random';
import type { Cue, Track } from './cues';
import { scoredRounds, type SmartipantsSettings } from './settings';

const STIMULUS_COUNT: Record<Cue, number> = { position: 8, colour: 8, image: 8, audio: 8, side: 3 };
export const STANDARD_MATCHES = 6;
export const STANDARD_LURES = 20;

/** Arithmetic has a `number`, and an `operator` as its place in `OPERATORS`. */
export type Stimuli = Partial<Record<Track | 'number' | 'operator', number>>;

export interface Trial {
  /** How far back to compare, or null in the first n rounds, which are not scored. */
  back: number | null;
  stimuli: Stimuli;
}

function matchCount(settings: SmartipantsSettings, random: Random): number {
  if (settings.mode === 'standard') return STANDARD_MATCHES;
  return random.int(Math.floor(settings.rounds / 5), Math.floor((settings.rounds * 2) / 5));
}

/** Built forwards with every match placed first, so no n ever needs a retry. */
function drawTrack(
  settings: SmartipantsSettings,
  cue: Cue,
  backs: (number | null)[],
  random: Random,
): number[] {
  const scored = random.shuffle(range(settings.n, backs.length - 1));
  const matches = new Set(scored.slice(0, matchCount(settings, random)));
  const lurePercent = settings.mode === 'practice' ? settings.lures : STANDARD_LURES;
  const all = range(0, STIMULUS_COUNT[cue] - 1);
  const track: number[] = [];

  function stimulusFor(round: number, back: number): number {
    const target = track[round - back];
    if (matches.has(round)) return target;
    const others = all.filter((stimulus) => stimulus !== target);
    const neighbours = [track[round - back - 1], track[round - back + 1]];
    const lures = others.filter((stimulus) => neighbours.includes(stimulus));
    const plain = others.filter((stimulus) => !neighbours.includes(stimulus));
    const wantsLure = random.chance(lurePercent) || plain.length === 0;
    return random.pick(wantsLure && lures.length > 0 ? lures : plain);
  }

  backs.forEach((back, round) => track.push(back ? stimulusFor(round, back) : random.pick(all)));
  return track;
}

/** `backOf` says how far back a scored round is compared, where that is not by n. */
export function drawTrials(
  settings: SmartipantsSettings,
  seed: string,
  backOf?: (round: number) => number,
): Trial[] {
  const { n, variable, cues } = settings;
  const distances = stream(seed, 'back');
  const backs = range(0, n + scoredRounds(settings) - 1).map((round) => {
    if (round < n) return null;
    return backOf?.(round) ?? (variable ? distances.int(1, n) : n);
  });
  const tracks = cues.map((cue) => drawTrack(settings, cue, backs, stream(seed, cue)));
  return backs.map((back, round) => ({
    back,
    stimuli: Object.fromEntries(cues.map((cue, index) => [cue, tracks[index][round]])),
  }));
}

export function isMatch(trials: Trial[], round: number, track: Track): boolean {
  const { back, stimuli } = trials[round];
  return back !== null && stimuli[track] === trials[round - back].stimuli[track];
}
