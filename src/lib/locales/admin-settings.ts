import type { AdminSetting } from '../engine/rules';
import { t } from './text';

const LABELS: Record<AdminSetting['code'], () => string> = {
  'round-time': () => t('Round time in milliseconds'),
};

export function adminSettingLabel({ code }: AdminSetting): string {
  return LABELS[code]();
}
