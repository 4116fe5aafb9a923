// The larger parts of the host, which are not needed before Play works.
export { default as PlayerLine } from '../../profiles/PlayerLine.svelte';
export { default as HowToDialog } from './HowToDialog.svelte';
export { default as LeaderboardAside } from './LeaderboardAside.svelte';
export { default as Overlays } from './Overlays.svelte';
export { default as TrainingDay } from './TrainingDay.svelte';
export { default as PlannedStart } from './PlannedStart.svelte';
