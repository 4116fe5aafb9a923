import first from 'virtual:picture/astronaut';
import second from 'virtual:picture/woman-astronaut-medium';
import { t } from '../../../locales/text';

/** How each seat looks, and its keys when two share a keyboard. */
export const SEATS = [
  { picture: first, colour: '#4cd7f6', keys: () => t('WASD, Space') },
  { picture: second, colour: '#ffc53d', keys: () => t('Arrows, Enter') },
];
