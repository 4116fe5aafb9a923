import { stageById } from '../games/shared/rules/path';
import { stageName } from '../games/shared/ui/stage-names';
import { formatList } from '../locales/format';
import { formatNumber, plural, t } from '../locales/text';
import type { Work } from '../protocol/assignments';

const MOST_NAMED = 2;

/** "Tables 6, 7 and 8" */
export function workTitle({ kind, stages: ids }: Pick<Work, 'kind' | 'stages'>): string {
  if (kind === 'tables-check') return t('Tables check');
  if (kind === 'path') return t('Their own path');
  const stages = ids.flatMap((id) => stageById(id) ?? []);
  const tables = stages.flatMap(({ part, table }) => (part !== 'sharing' && table) || []);
  if (tables.length > 1 && tables.length === ids.length) {
    const numbers = tables.sort((a, b) => a - b).map(formatNumber);
    return t('Tables {numbers}', { numbers: formatList(numbers) });
  }
  return ids.length > MOST_NAMED
    ? plural(ids.length, '{count} stage', '{count} stages')
    : formatList(ids.map(stageName));
}
