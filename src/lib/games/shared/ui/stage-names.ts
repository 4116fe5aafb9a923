import { t } from '../../../locales/text';
import { stageById, type Part } from '../rules/path';

export const LEARN_COLOUR = '#5eead4';

const STAGE_NAMES: Partial<Record<string, () => string>> = {
  'add-to-5': () => t('Sums to 5'),
  'add-1-2': () => t('One and two more'),
  'make-10': () => t('Make 10'),
  doubles: () => t('Doubles'),
  'add-to-10': () => t('Sums to 10'),
  'ten-more': () => t('Ten more'),
  'near-doubles': () => t('Near doubles'),
  'add-through-10': () => t('Add past 10'),
  'take-from-5': () => t('Take from 5'),
  'take-1-2': () => t('One and two less'),
  'take-from-10': () => t('Take from 10'),
  halves: () => t('Halves'),
  'take-to-10': () => t('Take away under 10'),
  'back-to-10': () => t('Back to 10'),
  'take-through-10': () => t('Back past 10'),
  'make-100': () => t('Make 100'),
  'big-doubles': () => t('Big doubles and halves'),
  squares: () => t('Squares'),
};

/** A stage of a newer version is only "Lesson". */
export function stageName(id: string): string {
  const { part, table } = stageById(id) ?? {};
  if (table === undefined) return STAGE_NAMES[id]?.() ?? t('Lesson');
  return part === 'sharing'
    ? t('Sharing by {table}', { table })
    : t('The {table} times table', { table });
}

const PART_NAMES: Record<Part, () => string> = {
  adding: () => t('Adding'),
  'taking-away': () => t('Taking away'),
  times: () => t('Times'),
  sharing: () => t('Sharing'),
  beyond: () => t('Beyond'),
};

export function partName(part: Part): string {
  return PART_NAMES[part]();
}

const KNOWN_LINES: Record<Part, (figures: { known: number; total: number }) => string> = {
  adding: (figures) => t('{known} of {total} adding facts known', figures),
  'taking-away': (figures) => t('{known} of {total} take-away facts known', figures),
  times: (figures) => t('{known} of {total} times facts known', figures),
  sharing: (figures) => t('{known} of {total} sharing facts known', figures),
  beyond: (figures) => t('{known} of {total} big facts known', figures),
};

/** "41 of 66 times facts known" */
export function knownLine(part: Part, known: number, total: number): string {
  return KNOWN_LINES[part]({ known, total });
}
