import * as v from 'valibot';
import type { GameRecord } from '../../lib/engine/record';
import { isRivalRecord, rivalRecordSchema } from '../../lib/engine/rival-record';
import { verify, type Fault } from '../../lib/engine/verify';
import { ALL_RULES } from '../../lib/games/rules';
import { explain, type Explanation } from '../../lib/locales/failures';
import { MAX_RECORD_BYTES } from '../../lib/protocol/sync';
import { assess, assessRivalRecord, type Assessment } from './assess';

/** Plain data, so that it can come from another thread. */
export type Checked = { record: Assessment } | { fault: Fault | 'too-large'; why: Explanation };

export const NOT_A_RECORD: Checked = { fault: 'shape', why: explain('not-a-record') };

/**
 * A record that `isStored` was verified when it came, and is only assessed again. `parsed` is the
 * value of `json`, if the caller has it.
 */
export function check(json: string, isStored = false, parsed?: unknown): Checked {
  if (Buffer.byteLength(json) > MAX_RECORD_BYTES) {
    return {
      fault: 'too-large',
      why: explain('record-too-large', { megabytes: MAX_RECORD_BYTES / 1e6 }),
    };
  }
  try {
    const candidate = parsed ?? JSON.parse(json);
    if (isRivalRecord(candidate)) {
      return { record: assessRivalRecord(v.parse(rivalRecordSchema, candidate)) };
    }
    if (isStored) return { record: assess(candidate as GameRecord) };
    const verdict = verify(candidate, ALL_RULES);
    if (verdict.ok) return { record: assess(verdict.record) };
    const { fault, code, path } = verdict;
    return { fault, why: explain(`record-${code}`, path === undefined ? undefined : { path }) };
  } catch {
    // A record that breaks the rules' code must not block the rest of its batch.
    return NOT_A_RECORD;
  }
}
