// A record never changes, so what happens to a game later is kept beside it, as a mark on its id.
// Marks only grow, so devices and the server agree whatever order they hear them in.
import * as v from 'valibot';
import { recordIdSchema } from '../engine/record-schema';
import { text, wholeNumber } from '../engine/schema';
import { digestOfWeights, weightOf } from './digest';

/** Low enough that a mark's weight is a safe integer. */
const MAX_REVISION = 1_000_000;

export const markSchema = v.object({
  id: recordIdSchema,
  /** Rises with each removal, move and undo. It is odd while the game is removed. */
  revision: wholeNumber(0, MAX_REVISION),
  /** The original has taken the place of an imported copy. */
  replaced: v.boolean(),
  /** The try at a deal that a removed game has spent. Undoing a move spends none where it went. */
  attempt: v.optional(
    v.object({ dealBoard: text(300), startedAt: wholeNumber(0, Number.MAX_SAFE_INTEGER) }),
  ),
});
export type Mark = v.InferOutput<typeof markSchema>;

export function isRemoved({ revision }: Pick<Mark, 'revision'>): boolean {
  return revision % 2 === 1;
}

/** What two sides that hold these marks on one id both end up with. */
export function mergeMarks(one: Mark, other: Mark): Mark {
  const attempt = one.attempt ?? other.attempt;
  return {
    id: one.id,
    revision: Math.max(one.revision, other.revision),
    replaced: one.replaced || other.replaced,
    ...(attempt && { attempt }),
  };
}

/** Equal for marks that say the same. */
export function markKey({ id, revision, replaced }: Mark): string {
  return `${id}/${revision}/${Number(replaced)}`;
}

/** The server's triggers keep the same sum. */
export function digestOfMarks(marks: readonly Mark[]): string {
  const said = marks.filter(({ revision, replaced }) => revision > 0 || replaced);
  return digestOfWeights(
    said.map(({ id, revision, replaced }) => weightOf(id) * (2 * revision + Number(replaced))),
  );
}
