import { constants, setPriority } from 'node:os';
import { describeLeverage, describeShip } from './alt.ts';
import { paintLeverage } from './leverage.ts';
import { reduce } from './reduce.ts';
import { paintShip } from './ship.ts';
import type { Order, Picture, Subject } from './subjects.ts';

function paint(subject: Subject): Picture {
  return 'ship' in subject
    ? { png: paintShip(subject.ship).png(), alt: describeShip(subject.ship) }
    : { png: paintLeverage(subject.leverage).png(), alt: describeLeverage(subject.leverage) };
}

// On a host with one core, other tables' moves come first.
setPriority(constants.priority.PRIORITY_LOW);
process.on('message', async (order: Order) => {
  process.send?.('reduce' in order ? { webp: await reduce(order.reduce).catch(() => null) } : paint(order));
});
