import * as v from 'valibot';
import { t } from '../../locales/text';
import { firstProfile } from '../../protocol/account';
import { nameSchema } from '../../protocol/names';
import { FIRST_PROFILE } from '../profiles/profile';

export const APP = 'pocketwits';
export const EXPORT_FORMAT = 1;
export const MAX_IMPORT_BYTES = 2_000_000_000;

/** An export, but for its `games`, which are read one at a time. */
export const headerSchema = v.object({
  app: v.literal(APP),
  format: v.literal(EXPORT_FORMAT),
  // An odd name or avatar must not cost a player the games.
  profile: v.object({
    name: v.fallback(nameSchema, FIRST_PROFILE.name),
    avatar: v.fallback(firstProfile.avatar, FIRST_PROFILE.avatar),
    preferences: v.fallback(v.record(v.string(), v.unknown()), {}),
    accountId: v.fallback(v.optional(v.string()), undefined),
  }),
  unfinished: v.array(v.unknown()),
  rivalries: v.optional(v.array(v.unknown()), []),
  games: v.array(v.unknown()),
});

export type Header = v.InferOutput<typeof headerSchema>;

/** The parts of an export. `games` are its lines, with the commas between them. */
export function exportParts<Part>(
  about: { profile: object; unfinished: unknown[]; rivalries: unknown[] },
  games: Part[],
): (string | Part)[] {
  const header = JSON.stringify({ app: APP, format: EXPORT_FORMAT, ...about });
  return [`${header.slice(0, -1)},"games":[`, ...games, '\n]}\n'];
}

const PROBLEMS = {
  'too-large': () =>
    t('This file is larger than {gigabytes} GB, which is more than can be imported.', {
      gigabytes: MAX_IMPORT_BYTES / 1e9,
    }),
  foreign: () =>
    t('This is not a Pocketwits export. Choose the .json file that “Export everything” made.'),
  'cut-short': () => t('This file is cut short. Copy it again, or make a new export.'),
  damaged: () => t('This export is damaged. Copy it again, or make a new export.'),
  newer: () => t('This file comes from a newer Pocketwits. Update the app, then import it again.'),
};

/** Raised before anything is changed. Its message is a sentence for the player. */
export class BadFile extends Error {
  constructor(readonly problem: keyof typeof PROBLEMS) {
    super(PROBLEMS[problem]());
  }
}
