export { Review } from '../../shared/ui/result/screens';
export { default as Details } from './Details.svelte';
export { default as HowTo } from './HowTo.svelte';
// The board loads its scene itself. Named here, the scene has arrived before the first race.
import './Scene.svelte';
