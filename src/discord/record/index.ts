import type { Part } from '../kit/parts.ts';
import { undoParts } from './undo.ts';

export const recordParts: Part[] = [...undoParts];
