import * as v from 'valibot';
import { RECORD_FORMAT, type GameRecord } from './record';
import { recordSchema } from './record-schema';
import { replay } from './replay';
import type { Rules } from './rules';
import { sameJson } from './same-json';

/** `newer` is no refusal: the record waits until this side is updated. */
export type Fault = 'shape' | 'newer' | 'replay';

export interface RecordProblem {
  fault: Fault;
  /** Finer than `fault`, which is what the wire carries. */
  code: 'newer' | 'bad-field' | 'bad-settings' | 'wrong-result';
  /** The path of a bad field. Absent when the record is wrong as a whole. */
  path?: string;
}

export type Verdict =
  { ok: true; record: GameRecord; rules: Rules } | ({ ok: false } & RecordProblem);

const header = v.object({ format: v.number() });

function refuse(problem: RecordProblem): Verdict {
  return { ok: false, ...problem };
}

function followsFromInputs(rules: Rules, record: GameRecord): boolean {
  const match = replay(rules, record);
  return (
    match !== null &&
    record.seed !== '' &&
    record.seat < match.seats &&
    match.isOver === (record.ending === 'finished') &&
    sameJson(match.result(record.seat), record.result)
  );
}

/** Checks an untrusted record: its shape, its settings, and that its result follows from its log. */
export function verify(candidate: unknown, known: readonly Rules[]): Verdict {
  const tooNew = refuse({ fault: 'newer', code: 'newer' });
  if (v.is(header, candidate) && candidate.format > RECORD_FORMAT) return tooNew;

  const parsed = v.safeParse(recordSchema, candidate, { abortEarly: true });
  if (!parsed.success) {
    const path = v.getDotPath(parsed.issues[0])?.slice(0, 60);
    return refuse({ fault: 'shape', code: 'bad-field', path });
  }
  const record = parsed.output;

  // A game that is not known here has been added since, as far as this side can tell.
  const rules = known.find(({ id, version }) => id === record.game && version === record.version);
  if (!rules) return tooNew;

  const settings = v.safeParse(rules.settings, record.settings);
  if (!settings.success || !sameJson(settings.output, record.settings)) {
    return refuse({ fault: 'shape', code: 'bad-settings' });
  }
  const isSummary = record.origin === 'imported' && record.seed === '' && !record.inputs.length;
  return isSummary || followsFromInputs(rules, record)
    ? { ok: true, record, rules }
    : refuse({ fault: 'replay', code: 'wrong-result' });
}
