export { Details, Review } from '../../shared/ui/result/screens';
export { default as HowTo } from './HowTo.svelte';
