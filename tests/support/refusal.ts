import { Refusal } from '../../src/engine/refusal.ts';

/** The refusal that `attempt` throws. Anything else fails the test. */
export function refusalOf(attempt) {
  try {
    attempt();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
  throw new Error('Expected a refusal');
}
