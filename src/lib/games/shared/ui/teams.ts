import { t } from '../../../locales/text';
import { avatarUrl } from '../../../ui/avatars';

const TEAMS = [
  { colour: '#3ddc84', mascot: 'frog', name: () => t('Green team') },
  { colour: '#4cd7f6', mascot: 'penguin', name: () => t('Blue team') },
  { colour: '#ff8fc7', mascot: 'unicorn', name: () => t('Pink team') },
  { colour: '#ffc53d', mascot: 'lion', name: () => t('Yellow team') },
];

export function teamName(team: number): string {
  return TEAMS[team].name();
}

/** No player's own avatar, which the slowest car would show as last. */
export function teamPicture(team: number): string {
  return avatarUrl(TEAMS[team].mascot);
}

export function teamColour(team: number): string {
  return TEAMS[team].colour;
}
