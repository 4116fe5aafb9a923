// The result of any game whose rounds are sums.
export { default as Details } from './Details.svelte';
export { default as Review } from './Review.svelte';
