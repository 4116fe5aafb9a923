// The language of the walk: a made-up one, or the real one that WALK_LANGUAGE names.
import { languagesIn, TRANSLATIONS } from '../../scripts/languages/translation';
import { wordsOf } from '../support/language';
import { LANGUAGE as MADE_UP, madeUp } from './made-up-language';

export const REAL_LANGUAGE = process.env.WALK_LANGUAGE || undefined;
const REAL = languagesIn(TRANSLATIONS);
if (REAL_LANGUAGE && !REAL.includes(REAL_LANGUAGE))
  throw new Error(`WALK_LANGUAGE must be one of ${REAL.join(', ')}.`);

export const LANGUAGE = REAL_LANGUAGE ?? MADE_UP;
export const worded = REAL_LANGUAGE ? wordsOf(REAL_LANGUAGE) : madeUp;
