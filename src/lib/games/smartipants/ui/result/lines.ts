import type { GameRecord, Round } from '../../../../engine/record';
import { t } from '../../../../locales/text';
import { cueName } from '../../names';
import { tracksOf, type NBackSettings } from '../../rules/variants';

export interface Line {
  name: string;
  rounds: Round[];
  accuracy: number;
}

/** A line for each track. Arithmetic has one, of its answers. */
export function linesOf({ settings, result }: GameRecord<NBackSettings>): Line[] {
  const { rounds, stats } = result;
  if (settings.mode === 'arithmetic')
    return [{ name: t('Answers'), rounds, accuracy: stats.accuracy }];
  return tracksOf(settings).map((track) => ({
    name: cueName(track),
    rounds: rounds.filter(({ subject }) => subject === track),
    accuracy: stats[track],
  }));
}
