import type { Bot } from '../../../engine/rules';
import { combine } from './arithmetic';
import type { Cue, Track } from './cues';
import type { SmartipantsView } from './rounds';
import type { Stimuli } from './sequence';
import type { NBackInput } from './v2';

/** Remembers every round, and decides rightly `accuracy` percent of the time. */
export function nBackBot<I extends NBackInput = Cue>(accuracy: number): Bot<SmartipantsView, I> {
  const history: Stimuli[] = [];
  let toSend: NBackInput[] = [];

  return ({ round, back, stimuli, onsetAt, endsAt }, now, random) => {
    if (now < onsetAt) return { input: null, rest: onsetAt - now + random.int(600, 1500) };
    if (!history[round]) {
      history[round] = stimuli;
      const earlier = history[round - (back ?? 0)];
      const matches = (track: Track): boolean => stimuli[track] === earlier?.[track];
      const tracks = back === null ? [] : (Object.keys(stimuli) as Track[]);
      if ('operator' in stimuli) {
        toSend = [combine(earlier, stimuli) + Number(!random.chance(accuracy))];
      } else {
        toSend = tracks.filter((track) => matches(track) === random.chance(accuracy));
        if (endsAt === null) toSend.push('next');
      }
    }
    const input = (toSend.shift() ?? null) as I | null;
    const isDone = toSend.length === 0 && endsAt !== null;
    return { input, rest: isDone ? endsAt - now + random.int(350, 800) : 20 };
  };
}
