// The modes of a game, read from its settings schema, so that no list of them can fall behind.
import { safeParse } from 'valibot';
import type { Settings } from '../lib/engine/record';
import type { Rules } from '../lib/engine/rules';
import { oldestRulesFor } from '../lib/engine/versions';
import { ALL_RULES } from '../lib/games/rules';
import { SAMPLES } from './samples';

/** The parts of a valibot schema that say what it accepts. */
interface Schema {
  type: string;
  literal: Settings[string];
  options: unknown[];
  entries: Record<string, Schema>;
  wrapped: Schema;
}

/** A field that is undefined must be absent. */
export type Mode = Partial<Settings>;

/** Numbers, texts and lists vary within a mode, and have no values here. */
function valuesOf(field: Schema): Mode[string][] {
  if (field.type === 'literal') return [field.literal];
  if (field.type === 'boolean') return [false, true];
  if (field.type === 'picklist') return field.options as Mode[string][];
  if (field.type === 'optional') return [undefined, ...valuesOf(field.wrapped)];
  if (field.type === 'union') return (field.options as Schema[]).flatMap(valuesOf);
  if (['number', 'string', 'array'].includes(field.type)) return [];
  throw new TypeError(`Cannot list the values of a ${field.type} field`);
}

function combinations(parts: Mode[][]): Mode[] {
  return parts.reduce(
    (modes, part) => modes.flatMap((mode) => part.map((more) => ({ ...mode, ...more }))),
    [{}],
  );
}

function modesIn(schema: Schema): Mode[] {
  if (schema.type === 'object') {
    const fields = Object.entries(schema.entries).map(([name, field]) =>
      valuesOf(field).map((value) => ({ [name]: value })),
    );
    return combinations(fields.filter((values) => values.length > 0));
  }
  const options = (schema.options as Schema[]).map(modesIn);
  return schema.type === 'intersect' ? combinations(options) : options.flat();
}

/** Every combination of the choices and switches that the rules accept. */
export function modesOf(rules: Rules): Mode[] {
  return modesIn(rules.settings as unknown as Schema);
}

export function isOfMode(settings: Settings, mode: Mode): boolean {
  return Object.entries(mode).every(([field, value]) => settings[field] === value);
}

/** Settings for each mode and each variation. The game's samples supply the other fields. */
export function settingsToPin(rules: Rules): Settings[] {
  const { settings: samples, variations = [] } = SAMPLES[rules.id];
  const complete = (fields: Mode): Settings[] => {
    const readings = samples.map((sample) => safeParse(rules.settings, { ...sample, ...fields }));
    const valid = readings.find((reading) => reading.success);
    return valid?.success ? [valid.output] : [];
  };
  const versions = ALL_RULES.filter(({ id }) => id === rules.id);
  // A variation is only ever dealt under the oldest version that can play it.
  const own = variations
    .flatMap(complete)
    .filter((each) => oldestRulesFor(versions, each) === rules);
  const all = [...modesOf(rules).flatMap(complete), ...own].map((each) => JSON.stringify(each));
  return [...new Set(all)].map((json) => JSON.parse(json) as Settings);
}
