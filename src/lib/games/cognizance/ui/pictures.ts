import bat from 'virtual:picture/bat';
import bear from 'virtual:picture/bear';
import butterfly from 'virtual:picture/butterfly';
import squirrel from 'virtual:picture/chipmunk';
import deer from 'virtual:picture/deer';
import duck from 'virtual:picture/duck';
import fox from 'virtual:picture/fox';
import frog from 'virtual:picture/frog';
import hedgehog from 'virtual:picture/hedgehog';
import bee from 'virtual:picture/honeybee';
import ladybird from 'virtual:picture/lady-beetle';
import owl from 'virtual:picture/owl';
import rabbit from 'virtual:picture/rabbit-face';
import snail from 'virtual:picture/snail';
import snake from 'virtual:picture/snake';
import turtle from 'virtual:picture/turtle';
import { inContext, notated } from '../../../locales/text';
import { spoken } from '../../shared/ui/spoken';
import type { CardView } from '../rules/v1';

/** Records refer to these by index. Each has an outline of its own. */
export const PICTURES: { url: string; name: () => string }[] = [
  { url: owl, name: () => inContext('picture', 'owl') },
  { url: fox, name: () => inContext('picture', 'fox') },
  { url: hedgehog, name: () => inContext('picture', 'hedgehog') },
  { url: deer, name: () => inContext('picture', 'deer') },
  { url: butterfly, name: () => inContext('picture', 'butterfly') },
  { url: frog, name: () => inContext('picture', 'frog') },
  { url: bat, name: () => inContext('picture', 'bat') },
  { url: squirrel, name: () => inContext('picture', 'squirrel') },
  { url: duck, name: () => inContext('picture', 'duck') },
  { url: turtle, name: () => inContext('picture', 'turtle') },
  { url: ladybird, name: () => inContext('picture', 'ladybird') },
  { url: snail, name: () => inContext('picture', 'snail') },
  { url: snake, name: () => inContext('picture', 'snake') },
  { url: bee, name: () => inContext('picture', 'bee') },
  { url: bear, name: () => inContext('picture', 'bear') },
  { url: rabbit, name: () => inContext('picture', 'rabbit') },
];

/** What a card shows, in words. A face-down one shows nothing. */
export function nameOf({ picture, text }: CardView): string {
  if (text) return text.includes(' ') ? spoken(text) : notated(text);
  return picture === null ? '' : PICTURES[picture].name();
}

let preloaded: HTMLImageElement[] | undefined;

/** Loads all of them, so that a card never turns up blank and no request tells what was dealt. */
export function preloadPictures(): void {
  preloaded ??= PICTURES.map(({ url }) => Object.assign(new Image(), { src: url }));
}
