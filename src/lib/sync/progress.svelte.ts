import type { Progress } from './engine/sync-run';

/** The backlog that this tab is moving, if any. */
export const transfer: { progress: Progress | null } = $state({ progress: null });
