import { createContext } from 'preact';
import { useContext, useEffect, useState } from 'preact/hooks';
import type { Deed, Outcome } from '../deeds.ts';
import type { View } from '../view.ts';
import { changes, look } from './connection.ts';

export const PAGE_SIZE = 60;

export interface Place {
  seat?: string;
  channel?: string;
  limit: number;
}

/** One seat's pane, as the things drawn inside it need it. */
export interface Seat {
  view: View;
  /** Does it, and shows any problem under the messages. */
  act(deed: Deed): Promise<Outcome>;
  go(place: Partial<Place>): void;
  pickCommand(name: string): void;
}

export const SeatContext = createContext<Seat | undefined>(undefined);

export function useSeat(): Seat {
  const seat = useContext(SeatContext);
  if (!seat) throw new Error('Drawn outside a pane');
  return seat;
}

/** The view from a place, kept fresh. Requests go one at a time, so that an old answer never replaces a new one. */
export function useView(place: Place | undefined): { view?: View; problem?: string } {
  const [state, setState] = useState<{ view?: View; problem?: string }>({});
  useEffect(() => {
    if (!place) return setState({});
    let current = true;
    let queue = Promise.resolve();
    let waiting = false;
    const refresh = (): void => {
      if (waiting) return;
      waiting = true;
      queue = queue.then(async () => {
        waiting = false;
        const answer = current && (await look(place));
        if (answer && current) setState(({ view }) => ('problem' in answer ? { view, ...answer } : { view: answer }));
      });
    };
    refresh();
    changes.addEventListener('change', refresh);
    return () => {
      current = false;
      changes.removeEventListener('change', refresh);
    };
  }, [place]);
  return state;
}
