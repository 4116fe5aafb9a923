import { t } from '../../../locales/text';
import type { Importer } from '../../importers';

export const importer: Importer = {
  get program() {
    return t('Brain Workshop');
  },
  game: 'smartipants',
  get help() {
    return t(
      'Played Brain Workshop? Choose its file stats.txt. The games join your Smartipants charts, unranked.',
    );
  },
  folders: [
    { system: 'Windows', path: '%APPDATA%\\Brain Workshop\\data' },
    { system: 'macOS', path: '~/Library/Application Support/Brain Workshop/data' },
    { system: 'Linux', path: '~/.brainworkshop/data' },
  ],
  read: async (file, answer) => (await import('./read')).readStats(file, answer),
};
