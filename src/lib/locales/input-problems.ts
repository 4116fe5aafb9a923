import type { BaseIssue } from 'valibot';
import type { InputProblem } from '../engine/schema';
import { readReason, wordReason, type Wordings } from './reasons';
import { t } from './text';

type CodeOf<Problem> = Problem extends `${infer Code}?${string}` ? Code : Problem;

export const INPUT_PROBLEMS: Record<CodeOf<InputProblem>, Wordings[string]> = {
  'whole-number': ({ least, most }) =>
    t('Choose a whole number from {least} to {most}.', { least, most }),
  'time-step': ({ step }) => t('Choose a time in steps of {step} ms.', { step }),
  'no-operator': () => t('Choose at least one operator.'),
  'no-table': () => t('Choose at least one table.'),
  'range-order': () => t('Put the smaller number first.'),
  'needs-negatives': () => t('Start at 0 or more, or turn on negative numbers.'),
  'no-difference': () =>
    t('Every − would go below 0. Make the second number smaller, or turn on negative numbers.'),
  'no-division': () =>
    t('No second number goes into a first one exactly. Change the numbers, or turn off ÷.'),
  'no-cue': () => t('Choose at least one cue.'),
  'unknown-level': () => t('Choose easy, medium or hard.'),
  'unknown-size': () => t('Choose basic, easy, medium or hard.'),
};

/** Words the message of a schema's issue. Any other is valibot's own, in a programmer's English. */
export function describeInputProblem(message: string): string {
  return (
    wordReason(INPUT_PROBLEMS, readReason(message)) ??
    t('That does not fit here. Check it, and try again.')
  );
}

/** By the field that each is about. */
export function settingErrors(issues: BaseIssue<unknown>[] = []): Partial<Record<string, string>> {
  return Object.fromEntries(
    issues.map(({ path, message }) => [String(path?.[0].key), describeInputProblem(message)]),
  );
}
