import type { Part } from '../kit/parts.ts';
import { exportCommand } from './export.ts';
import { recapParts } from './recap.ts';
import { undoParts } from './undo.ts';

export const recordParts: Part[] = [...undoParts, ...recapParts, exportCommand];
