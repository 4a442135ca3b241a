import { expect, test } from 'vitest';
import { harmDirectly, mend } from '../../src/games/after-the-end/harm.ts';
import { amend } from '../../src/games/after-the-end/rolling.ts';
import { openBridge } from './bridge.ts';

test.each([
  ['an injury', { body: 0 }, 6, false, { injuries: 1, dying: false }],
  ['a death', { body: -2, mind: 2 }, 1, true, { injuries: 0, dying: true }],
])(
  'reading a die again does not take back %s that came after its own was mended',
  async (_, numbers, die, grave, left) => {
    const bridge = await openBridge({ numbers: { bo: numbers } });
    const target = bridge.id('bo');
    const { conflictId, harm } = bridge.face('bo', 'body', die);
    expect(harm.severity).toBe(grave ? 'grave' : 'light');
    bridge.play('gm', mend, { targets: [target] });
    bridge.play('gm', harmDirectly, { target, marks: 1, grave });
    bridge.play('gm', amend, { conflictId, strike: [], adjustment: 3, reason: 'Armour' });
    expect(bridge.member('bo').sheet).toMatchObject(left);
  },
);
