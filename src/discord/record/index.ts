import type { Part } from '../kit/parts.ts';
import { exportCommand } from './export.ts';
import { myDataParts } from './my-data.ts';
import { recapParts } from './recap.ts';
import { removalParts } from './removal.ts';
import { undoParts } from './undo.ts';

export const recordParts: Part[] = [...undoParts, ...recapParts, exportCommand, ...myDataParts, ...removalParts];
