export { default as Backdrop } from './Space.svelte';
export { default as Details } from './Details.svelte';
export { default as PracticeForm } from './PracticeForm.svelte';
export { default as Rocket } from './Rocket.svelte';
export { default as Review } from './Review.svelte';
export { default as HowTo } from './HowTo.svelte';
