import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { View } from '../view.ts';
import { CommandForm } from './command-form.tsx';
import { Composer } from './composer.tsx';
import { perform } from './connection.ts';
import { Form } from './form.tsx';
import { Markdown } from './markdown.tsx';
import { Message } from './message.tsx';
import { Channels, channelTitle, Seats } from './navigation.tsx';
import { PAGE_SIZE, type Place, type Seat, SeatContext, useSeat } from './seat.ts';

function Log(): VNode {
  const { view, go } = useSeat();
  const scroller = useRef<HTMLDivElement>(null);
  // The scroller is laid out in reverse, so 0 is its foot.
  useLayoutEffect(() => scroller.current?.scrollTo(0, 0), [view.messages.at(-1)?.id]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a scrolling region must be reachable by keyboard
    <div class="log" role="log" aria-label="Messages" tabIndex={0} ref={scroller}>
      <div>
        {view.hasEarlier ? (
          <button type="button" class="earlier" onClick={() => go({ limit: view.messages.length + PAGE_SIZE })}>
            Show earlier messages
          </button>
        ) : (
          <p class="beginning">This is the start of {channelTitle(view.channel)}.</p>
        )}
        {view.messages.map((message) => (
          <Message key={message.id} message={message} />
        ))}
      </div>
    </div>
  );
}

export function Pane({ view, onGo }: { view: View; onGo: (place: Place) => void }): VNode {
  const [problem, setProblem] = useState<string>();
  const [picked, setPicked] = useState<{ name: string; typed?: string }>();
  const [returning, setReturning] = useState(false);
  const [showsPins, setShowsPins] = useState(false);
  const [hidesHints, setHidesHints] = useState(false);
  const here = `${view.me.id} ${view.channel.id}`;

  const seat: Seat = {
    view,
    async act(deed) {
      const outcome = await perform(view, deed);
      setProblem(outcome.problem);
      setShowsPins(false);
      return outcome;
    },
    go(place) {
      setProblem(undefined);
      setPicked(undefined);
      setReturning(false);
      onGo({ seat: view.me.id, channel: view.channel.id, limit: PAGE_SIZE, ...place });
    },
    pickCommand: (name) => setPicked({ name }),
  };
  const command = view.commands.find((it) => it.name === picked?.name);
  const closeCommand = (): void => {
    setPicked(undefined);
    setReturning(true);
  };

  return (
    <SeatContext.Provider value={seat}>
      <section class="pane" aria-label={`${view.me.name}’s view`}>
        <div class={showsPins && view.pins.length > 0 ? 'layout shows-pins' : 'layout'}>
          <div class="rail">
            <Seats />
            <Channels />
          </div>
          <div class="chat">
            <div class="heading">
              <h2>{channelTitle(view.channel)}</h2>
              <span>as {view.me.name}</span>
              {view.hint && (
                <button type="button" aria-pressed={!hidesHints} onClick={() => setHidesHints(!hidesHints)}>
                  Hint
                </button>
              )}
              {view.pins.length > 0 && (
                <button
                  type="button"
                  class="pins-toggle"
                  aria-pressed={showsPins}
                  onClick={() => setShowsPins(!showsPins)}
                >
                  Pinned
                </button>
              )}
            </div>
            {view.hint && !hidesHints && (
              <div class="hint">
                <Markdown source={view.hint} />
              </div>
            )}
            <Log key={here} />
            {problem && (
              <p class="problem" role="alert">
                {problem}
              </p>
            )}
            {command ? (
              <CommandForm key={command.name} command={command} typed={picked?.typed} onClose={closeCommand} />
            ) : (
              <Composer key={`composer ${here}`} focused={returning} onPick={setPicked} />
            )}
          </div>
          {view.pins.length > 0 && (
            <section class="pins" aria-label={`Pinned, for ${view.me.name}`}>
              <h2>Pinned</h2>
              {view.pins.map((message) => (
                <Message key={message.id} message={message} />
              ))}
            </section>
          )}
        </div>
        {view.form && <Form key={view.form.id} modal={view.form.modal} />}
      </section>
    </SeatContext.Provider>
  );
}
