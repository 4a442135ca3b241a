import { control, id, oneOf, snowflake, yesOrNo } from '../kit/control.ts';

export const stance = oneOf(['help', 'hinder']);
export const memories = oneOf(['all', 'some', 'none']);

export const editProfile = control('upload-profile', {});
export const editSpread = control('upload-stats', {});
export const editVirtue = control('virtue-card', { slot: id });
export const editSheet = control('upload-edit', {});
export const unlock = control('unlock-spread', { characterId: id });
export const showVirtues = control('virtues', {});
export const askVirtue = control('ask-virtue', { characterId: id });
export const revealVirtue = control('reveal-virtue', { nameId: id });

export const rollRequest = control('roll-test', { requestId: id });
export const withdraw = control('withdraw-test', { requestId: id });
export const seeMoves = control('mc-moves', { testId: id });
export const seeDebt = control('mc-debt', { debtId: id });
export const askWhatTheyDo = control('prompt-player', { testId: id });
export const answerMc = control('answer-prompt', { testId: id });
export const writeMove = control('mc-move', { testId: id });
export const markMade = control('mc-move-made', { testId: id });
export const markAllMade = control('mc-moves-made', { debtId: id, count: id });
export const charge = control('charge-sanity', { testId: id });

export const sway = control('sway', { stance, targetId: id, testId: id });
export const swaySomeone = control('sway-someone', { stance });
export const writeCost = control('name-cost', { aidId: id });
export const tooLate = control('wave-off', { aidId: id });
export const payCost = control('answer-cost', { aidId: id, accepted: yesOrNo });
export const decide = control('decide-aid', { aidId: id });

export const movedMe = control('moved-me', { toId: id, channelId: snowflake, messageId: snowflake });
export const showTrack = control('leverage-history', { fromId: id });
export const showWeb = control('leverage-web', {});

export const testFeat = control('test-feat', { characterId: id, feat: oneOf(['fork', 'merge']) });
export const endFork = control('quit-fork', { forkId: id });
export const markSheet = control('mark-sheet', { characterId: id, mark: oneOf(['overflowing', 'takenOut']) });
/** A `moveId` or `dangerId` of 0 is a new one. */
export const editMove = control('player-move', { moveId: id });
export const editDanger = control('danger', { dangerId: id });
