export { Details, Review } from '../../shared/ui/result/screens';
export { default as Board } from './Board.svelte';
export { default as Ending } from './Ending.svelte';
export { default as Preferences } from './Preferences.svelte';
export { default as Start } from './Start.svelte';
export { default as HowTo } from './HowTo.svelte';
