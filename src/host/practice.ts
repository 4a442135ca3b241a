import { refuse } from '../engine/refusal.ts';
import type { Settings } from './settings.ts';

export async function practice(_settings: Settings): Promise<void> {
  refuse('The practice table is not part of this build yet.');
}
