import type { Part } from '../kit/parts.ts';

export const voiceParts: Part[] = [];
