import type { LiveText } from './live-game';

const texts = import.meta.glob<() => LiveText>('./*/ui/live-text.ts', {
  eager: true,
  import: 'liveText',
});

/** A game that this app does not know has no choices, and its figures show under their ids. */
export function liveTextFor(game: string): LiveText {
  const path = `./${game}/ui/live-text.ts`;
  return path in texts ? texts[path]() : { pitch: '', choices: [], figureLabels: {} };
}
