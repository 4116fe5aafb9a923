// The one list of avatars. It names their pictures, which only a bundler can load: see `avatars.ts`.
import { t } from '../locales/text.ts';

export interface Avatar {
  /** Stored and sent, so it never changes. */
  id: string;
  /** In Fluent Emoji Flat. */
  picture: string;
  /** How many of Learn's stars open it. It may only ever go down. */
  stars: number;
  name: () => string;
}

export const AVATARS: readonly Avatar[] = [
  { id: 'fox', picture: 'fox', stars: 0, name: () => t('Fox') },
  { id: 'cat', picture: 'cat-face', stars: 0, name: () => t('Cat') },
  { id: 'dog', picture: 'dog-face', stars: 0, name: () => t('Dog') },
  { id: 'panda', picture: 'panda', stars: 0, name: () => t('Panda') },
  { id: 'frog', picture: 'frog', stars: 0, name: () => t('Frog') },
  { id: 'lion', picture: 'lion', stars: 0, name: () => t('Lion') },
  { id: 'koala', picture: 'koala', stars: 0, name: () => t('Koala') },
  { id: 'unicorn', picture: 'unicorn', stars: 0, name: () => t('Unicorn') },
  { id: 'penguin', picture: 'penguin', stars: 0, name: () => t('Penguin') },
  { id: 'octopus', picture: 'octopus', stars: 0, name: () => t('Octopus') },
  { id: 'monkey', picture: 'monkey-face', stars: 0, name: () => t('Monkey') },
  { id: 'rabbit', picture: 'rabbit-face', stars: 0, name: () => t('Rabbit') },
  { id: 'chick', picture: 'hatching-chick', stars: 1, name: () => t('Chick') },
  { id: 'bear', picture: 'bear', stars: 4, name: () => t('Bear') },
  { id: 'hedgehog', picture: 'hedgehog', stars: 8, name: () => t('Hedgehog') },
  { id: 'parrot', picture: 'parrot', stars: 14, name: () => t('Parrot') },
  { id: 'otter', picture: 'otter', stars: 22, name: () => t('Otter') },
  { id: 'tiger', picture: 'tiger-face', stars: 32, name: () => t('Tiger') },
  { id: 'butterfly', picture: 'butterfly', stars: 44, name: () => t('Butterfly') },
  { id: 'whale', picture: 'spouting-whale', stars: 56, name: () => t('Whale') },
  { id: 'flamingo', picture: 'flamingo', stars: 70, name: () => t('Flamingo') },
  { id: 'dinosaur', picture: 't-rex', stars: 84, name: () => t('Dinosaur') },
  { id: 'alien', picture: 'alien', stars: 100, name: () => t('Alien') },
  { id: 'dragon', picture: 'dragon-face', stars: 120, name: () => t('Dragon') },
];

/** The ids that need no stars. New players get them in this order. */
export const FREE_AVATARS = AVATARS.filter(({ stars }) => stars === 0).map(({ id }) => id);

/** An avatar from a newer version shows as the fox, and is called so. */
export function avatarName(id: string): string {
  return (AVATARS.find((avatar) => avatar.id === id) ?? AVATARS[0]).name();
}

export function avatarsOpenedBetween(starsBefore: number, starsAfter: number): Avatar[] {
  return AVATARS.filter(({ stars }) => stars > starsBefore && stars <= starsAfter);
}
