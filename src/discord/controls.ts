import { control, id, oneOf, yesOrNo } from './kit/control.ts';

// The controls that any card may carry. Views draw them, and the files in commands/ say what they do.
export const joinTable = control('join', {});
export const beginPlay = control('begin', {});
export const myTurn = control('my-turn', {});
export const passTurn = control('pass', {});
export const stillMyTurn = control('still-my-turn', {});
export const admit = control('admit', { seatId: id, admit: yesOrNo });
export const markAway = control('mark-away', { seatId: id });
export const comeBack = control('come-back', {});
export const resumePlay = control('resume', {});
export const remedy = control('remedy', { waitId: id, remedy: oneOf(['rollFor', 'extend', 'drop']) });
export const createCharacter = control('create-character', {});
export const quickCharacter = control('quick-character', {});
export const showSheet = control('sheet', { characterId: id });
export const showRecap = control('recap', {});
/** Shows the presser whatever they may see of one move. */
export const read = control('read', { entryId: id });
export const downloadMyData = control('download-my-data', {});
export const eraseMyData = control('erase-my-data', {});
