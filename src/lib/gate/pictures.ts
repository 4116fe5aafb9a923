import car from 'virtual:picture/automobile';
import balloon from 'virtual:picture/balloon';
import moon from 'virtual:picture/crescent-moon';
import tree from 'virtual:picture/deciduous-tree';
import fish from 'virtual:picture/fish';
import house from 'virtual:picture/house';
import key from 'virtual:picture/key';
import apple from 'virtual:picture/red-apple';
import rocket from 'virtual:picture/rocket';
import ball from 'virtual:picture/soccer-ball';
import star from 'virtual:picture/star';
import umbrella from 'virtual:picture/umbrella';
import { t } from '../locales/text';
import type { PictureId } from '../protocol/pictures';

/** Their shapes differ, so that a card printed in grey works too. */
export const SECRET_PICTURES: Record<PictureId, { url: string; name: () => string }> = {
  apple: { url: apple, name: () => t('Apple') },
  ball: { url: ball, name: () => t('Ball') },
  balloon: { url: balloon, name: () => t('Balloon') },
  car: { url: car, name: () => t('Car') },
  fish: { url: fish, name: () => t('Fish') },
  house: { url: house, name: () => t('House') },
  key: { url: key, name: () => t('Key') },
  moon: { url: moon, name: () => t('Moon') },
  rocket: { url: rocket, name: () => t('Rocket') },
  star: { url: star, name: () => t('Star') },
  tree: { url: tree, name: () => t('Tree') },
  umbrella: { url: umbrella, name: () => t('Umbrella') },
};
