import type { GameCharts } from '../../shared/ui/charts';

export const charts: Partial<GameCharts> = { hasOperatorSpeeds: true };
