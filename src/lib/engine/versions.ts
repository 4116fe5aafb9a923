import { safeParse } from 'valibot';
import type { Settings } from './record';
import type { Rules } from './rules';
import { sameJson } from './same-json';

/**
 * The version that a deal with these settings is stamped with, or undefined if they are not valid.
 * `versions` are one game's, oldest first. `settings` may be a form's draft, with fields to spare.
 */
export function oldestRulesFor<R extends Pick<Rules, 'settings'>>(
  versions: readonly R[],
  settings: Settings,
): R | undefined {
  const readings = versions.map((rules) => safeParse(rules.settings, settings));
  const newest = readings.at(-1);
  if (!newest?.success) return undefined;
  // A schema drops the fields that it does not know, so to accept settings is not to understand them.
  return versions[
    readings.findIndex(({ success, output }) => success && sameJson(output, newest.output))
  ];
}
