export { questionsFor } from '../draw';
export { default as Details } from './Details.svelte';
export { default as Review } from './Review.svelte';
export { default as Backdrop } from './Wood.svelte';
export { default as HowTo } from './HowTo.svelte';
