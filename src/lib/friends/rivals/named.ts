import type { RivalRecord } from '../../engine/rival-record';
import { t } from '../../locales/text';
import { rivalriesOf, type Rivalry } from '../../stats/rivals/rivalry';

export type NamedRivalry = Rivalry & { name: string };

/** Friends who share a name are numbered in the order in which the player met them. */
export function namedRivalries(records: RivalRecord[]): NamedRivalry[] {
  const rivalries = rivalriesOf(records);
  const oldestFirst = rivalries.toSorted((a, b) => a.startedAt - b.startedAt);
  // A key keeps its first place in the map, and takes its latest name.
  const names = new Map(
    oldestFirst.map(({ pair, person }) => [pair.rival, person.name || t('Your friend')]),
  );
  return rivalries.map((rivalry) => {
    const name = names.get(rivalry.pair.rival) ?? '';
    const namesakes = [...names].filter(([, each]) => each.toLowerCase() === name.toLowerCase());
    const number = namesakes.findIndex(([key]) => key === rivalry.pair.rival) + 1;
    return { ...rivalry, name: number > 1 ? t('{name} {number}', { name, number }) : name };
  });
}
