import { STANCES } from '../../games/after-the-end/conflict.ts';
import { POSTS } from '../../games/after-the-end/ship.ts';
import { control, id, oneOf, yesOrNo } from '../kit/control.ts';

// The controls that more than one file draws.
export const answerForm = control('crew-answers', { characterId: id });
export const ratingForm = control('crew-ratings', { characterId: id });
export const offerTheories = control('offer-theories', {});

export const describeForm = control('describe-ship', { first: yesOrNo });
export const openWorkshop = control('ship-workshop', {});
export const approve = control('approve-ship', { version: id });
export const suggestForm = control('suggest-for-ship', {});
export const showShip = control('show-ship', {});
export const setLightLoad = control('light-load', { on: yesOrNo });
export const assignForm = control('assign-posts', {});
export const takeCommandNow = control('take-command', {});
export const takeStationForm = control('take-station', {});
export const judgeClaim = control('judge-claim', { name: oneOf(POSTS), claimantId: id, allow: yesOrNo });
export const openLedger = control('ledger', { page: id });

export const respondForm = control('respond', { batchId: id });
export const reviseForm = control('revise-order', { orderId: id });
export const takeSide = control('stance', { orderId: id, side: oneOf(STANCES) });
export const rollAnyway = control('roll-order', { orderId: id });
export const rollAtOnce = control('roll-conflict-now', { batchId: id });
export const cancelConflict = control('cancel-conflict', { batchId: id });
export const amendForm = control('amend-conflict', { conflictId: id });
export const followUpForm = control('follow-up', { conflictId: id });
export const listConflicts = control('open-conflicts', {});

export const openPrompts = control('prompts', {});
