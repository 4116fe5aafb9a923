import { factId, isTeachable, problemOfFact, type FactId } from '../shared/rules/fact-id';
import { MOST_FACTS, type LessonSettings } from '../shared/rules/lesson-plan';
import { stageById, type Stage } from '../shared/rules/path';

/** What an address asks for. With no stage or facts, it is today's lesson. */
interface Request {
  stage?: Stage;
  /** Those of set work, among which the planner chooses. */
  stages: Stage[];
  /** What is left of today's set work, or 0. */
  minutes: number;
  fix: FactId[];
  /** It names a stage or facts, but none that a lesson can teach. */
  isRefused: boolean;
}

export function requestIn(query: URLSearchParams): Request {
  // A plus sign that was not escaped arrives as a space.
  const named = (query.get('fix') ?? '').replaceAll(' ', '+').split(',');
  const facts = named.filter(isTeachable).map((fact) => factId(problemOfFact(fact)));
  const fix = [...new Set(facts)].slice(0, MOST_FACTS);
  const stage = stageById(query.get('stage') ?? '');
  const isRefused = (query.has('fix') || query.has('stage')) && !stage && fix.length === 0;
  const stages = (query.get('stages') ?? '').split(',').flatMap((id) => stageById(id) ?? []);
  const minutes = Math.max(0, Number(query.get('minutes')) || 0);
  return { stage, stages, minutes, fix, isRefused };
}

export function fitsRequest(settings: LessonSettings, query: URLSearchParams): boolean {
  const { stage, stages, fix } = requestIn(query);
  if (fix.length > 0) return settings.mode === 'fix' && settings.teach.join() === fix.join();
  const asked = stage ? [stage] : stages;
  if (asked.length === 0) return settings.mode !== 'fix';
  return settings.mode === 'lesson' && asked.some(({ id }) => id === settings.stage);
}
