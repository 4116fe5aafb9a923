import { infoFor } from '../games/catalog';
import { wasGood } from '../games/game';
import { chartsFor } from '../games/shared/ui/charts';
import { sentenceCase } from '../locales/sentence-case';
import { language, t } from '../locales/text';
import type { Entry, HistoryCache, Setting } from './history/history-cache';

/** An empty field lets everything through. `setting` is a setting's id, or a ladder's name. */
export interface Filter {
  game: string;
  setting: string;
  /** Leaves out the settings that are on no ladder. */
  onLadders?: boolean;
}

export interface Option {
  value: string;
  label: string;
}

export function labelOf({ id, game, settings }: Setting): string {
  const info = id ? infoFor(game) : undefined;
  return info ? sentenceCase(info.describe(settings)) : t('Needs a newer version');
}

function ladderOf({ id, game, settings }: Setting): string | undefined {
  return id ? chartsFor(game).ladder?.describe(settings) : undefined;
}

/** The settings with which a game was played, each ladder before its steps. */
export function settingOptions(historyCache: HistoryCache, game: string): Option[] {
  const played = historyCache.settings.filter((setting) => setting.id && setting.game === game);
  const ladders = new Set(played.flatMap((setting) => ladderOf(setting) ?? []));
  const seen = new Map<string, number>();
  const settings = played.map((setting) => {
    // Custom games can differ in ways that their few words leave out.
    const label = labelOf(setting);
    const count = (seen.get(label) ?? 0) + 1;
    seen.set(label, count);
    return {
      value: setting.id,
      label: count > 1 ? t('{setting} ({number})', { setting: label, number: count }) : label,
    };
  });
  const { compare } = new Intl.Collator(language(), { numeric: true });
  return [
    ...[...ladders].sort(compare).map((value) => ({ value, label: sentenceCase(value) })),
    ...settings.sort((a, b) => compare(a.label, b.label)),
  ];
}

export function filtered({ settings, entries }: HistoryCache, filter: Filter): Entry[] {
  const passes = settings.map(
    (setting) =>
      (!filter.game || setting.game === filter.game) &&
      (!filter.onLadders || ladderOf(setting) !== undefined) &&
      (!filter.setting || filter.setting === setting.id || filter.setting === ladderOf(setting)),
  );
  return entries.filter(({ setting }) => passes[setting]);
}

/** The games that their own game would call good enough to be a best. */
export function goodGames({ entries, settings }: HistoryCache): Entry[] {
  const infos = settings.map(({ game }) => infoFor(game) ?? {});
  return entries.filter((entry) => wasGood(infos[entry.setting], entry));
}

/** A game that was cut short would mislead, unless its own rules rank it. */
export function isCharted({ ending, key }: Entry): boolean {
  return ending === 'finished' || key !== undefined;
}

/** A placement, for one, has no score to plot. */
function hasFigure({ id, game }: Setting, entry: Entry): boolean {
  return id !== '' && chartsFor(game).charts[0].series.some(({ of }) => of(entry) !== undefined);
}

/** What to chart: scores of different games and settings do not compare, so the latest one is taken. */
export function narrowed(
  historyCache: HistoryCache,
  filter: Filter,
): { filter: Filter; latest?: Setting } {
  const last = filtered(historyCache, filter).findLast(
    (entry) => isCharted(entry) && hasFigure(historyCache.settings[entry.setting], entry),
  );
  if (!last) return { filter };
  const latest = historyCache.settings[last.setting];
  const setting = filter.setting || (ladderOf(latest) ? '' : latest.id);
  return { filter: { game: latest.game, setting, onLadders: !setting }, latest };
}
