import { render, type VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { listen, perform } from './connection.ts';
import { Dialog } from './dialog.tsx';
import { Pane } from './pane.tsx';
import { PAGE_SIZE, type Place, useView } from './seat.ts';
import { formatTime } from './time.ts';

function placeInAddress(): Place {
  const address = new URLSearchParams(location.hash.slice(1));
  return { seat: address.get('seat') ?? undefined, channel: address.get('channel') ?? undefined, limit: PAGE_SIZE };
}

function App(): VNode {
  const [place, setPlace] = useState(placeInAddress);
  const [otherPlace, setOtherPlace] = useState<Place>();
  const [resetting, setResetting] = useState(false);
  const [trouble, setTrouble] = useState<string>();
  const { view, problem } = useView(place);
  const other = useView(otherPlace).view;
  const address = view && `#seat=${view.me.id}&channel=${view.channel.id}`;
  useEffect(() => history.replaceState(null, '', address), [address]);

  if (!view) return <p role="status">{problem ?? 'Setting the table…'}</p>;

  const skip = async (hours: number): Promise<void> =>
    setTrouble((await perform(view, { kind: 'skip', hours })).problem);
  const beside = {
    seat: view.seats.find((it) => it.id !== view.me.id)?.id,
    channel: view.channel.id,
    limit: PAGE_SIZE,
  };
  const reset = async (): Promise<string | undefined> => {
    const outcome = await perform(view, { kind: 'reset' });
    if (!outcome.problem) setResetting(false);
    return outcome.problem;
  };

  return (
    <>
      <header class="top">
        <h1>
          <img src="/icon.svg" alt="" /> Afterword <span>practice table</span>
        </h1>
        <time class="clock" title="The practice clock">
          {formatTime(view.now, 'clock')}
        </time>
        <div class="tools">
          <button type="button" onClick={() => skip(6)}>
            Skip 6 hours
          </button>
          <button type="button" onClick={() => skip(24)}>
            Skip a day
          </button>
          <button
            type="button"
            aria-pressed={!!otherPlace}
            onClick={() => setOtherPlace(otherPlace ? undefined : beside)}
          >
            Side by side
          </button>
          <button type="button" onClick={() => setResetting(true)}>
            Reset
          </button>
        </div>
      </header>
      {(problem ?? trouble) && (
        <p class="problem" role="alert">
          {problem ?? trouble}
        </p>
      )}
      <main>
        <Pane view={view} onGo={setPlace} />
        {other && otherPlace && <Pane view={other} onGo={setOtherPlace} />}
      </main>
      {resetting && (
        <Dialog title="Reset the practice table?" confirm="Reset" onSubmit={reset} onClose={() => setResetting(false)}>
          <p>This clears every practice game and message, and sets up the samples again.</p>
        </Dialog>
      )}
    </>
  );
}

listen();
render(<App />, document.body);
