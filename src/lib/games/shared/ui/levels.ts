import { t } from '../../../locales/text';
import type { Option } from '../../option';
import type { Level } from '../rules/problem';

/** Cognizance and Calculete have a level below easy, and Math Race lets players make their own. */
type AnyLevel = Level | 'basic' | 'starter' | 'custom';

/** As a label: "Easy". */
export function levelName(level: AnyLevel): string {
  return {
    basic: t('Basic'),
    starter: t('Starter'),
    easy: t('Easy'),
    medium: t('Medium'),
    hard: t('Hard'),
    custom: t('Custom'),
  }[level];
}

/** Inside a line of text: "easy". A level from a newer version of the rules shows under its id. */
export function levelPhrase(level: string): string {
  const phrases: Partial<Record<string, string>> = {
    basic: t('basic'),
    starter: t('starter'),
    easy: t('easy'),
    medium: t('medium'),
    hard: t('hard'),
  };
  return phrases[level] ?? level;
}

export function levelOptions<L extends AnyLevel>(levels: readonly L[]): Option<L>[] {
  return levels.map((value) => ({ value, label: levelName(value) }));
}
