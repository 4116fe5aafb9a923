import * as v from 'valibot';

/** What a schema gives as its message: a code, with its figures as a query. The screen words it. */
export type InputProblem =
  | `whole-number?least=${number}&most=${number}`
  | `time-step?step=${number}`
  | 'no-operator'
  | 'no-table'
  | 'range-order'
  | 'needs-negatives'
  | 'no-difference'
  | 'no-division'
  | 'no-cue'
  | 'unknown-level'
  | 'unknown-size';

export function wholeNumber(least: number, most: number): v.GenericSchema<number> {
  const message: InputProblem = `whole-number?least=${least}&most=${most}`;
  return v.pipe(
    v.number(message),
    v.check((value) => Number.isInteger(value) && value >= least && value <= most, message),
  );
}

export function text(most: number): v.GenericSchema<string> {
  return v.pipe(v.string(), v.maxLength(most));
}

/** One or more of `options`, put in their order so that equal sets compare equal. */
export function someOf<const T extends string | number>(
  options: readonly T[],
  message: InputProblem,
): v.GenericSchema<T[]> {
  return v.pipe(
    v.array(v.picklist(options, message), message),
    v.check((chosen) => chosen.length > 0, message),
    v.transform((chosen) => options.filter((option) => chosen.includes(option))),
  );
}
