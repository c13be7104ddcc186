import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { relativeTime } from '../../text/relative-time.js';
import type { Line, PageButton, Panel, Part } from '../protocol.js';
import { focusBoard } from './focus.js';
import { Icon } from './icons.js';
import { StillBoard } from './stars/board.js';
import { useTimeUntil } from './time.js';
import { language, say } from './words.js';

// The bot's messages, as a page shows them.

/** A note of more parts than this is no aside to a move. */
const SHORT_NOTE = 4;

export function lineOf(text: string): Line {
  return { kind: 'line', spans: [{ text }] };
}

function Countdown({ time }: { time: number }): JSX.Element {
  return <>{relativeTime(useTimeUntil(time), language())}</>;
}

function PartOf({ part }: { part: Part }): JSX.Element {
  if (part.kind === 'image') return <img src={part.src} alt={part.alt} />;
  if (part.kind === 'scene') return <StillBoard scene={part.scene} alt={part.alt} />;
  return (
    <p class={part.isSmall && 'small'}>
      {part.spans.map((span) =>
        'time' in span ? (
          <Countdown time={span.time} />
        ) : span.isBold ? (
          <b>{span.text}</b>
        ) : (
          span.text
        ),
      )}
    </p>
  );
}

export function Parts({ parts }: { parts: readonly Part[] }): JSX.Element {
  return (
    <>
      {parts.map((part, index) => (
        <PartOf key={index} part={part} />
      ))}
    </>
  );
}

interface ButtonsProps {
  readonly buttons: readonly PageButton[];
  readonly onPress?: (button: PageButton) => void;
  readonly children?: ComponentChildren;
}

/** A button that cannot be used keeps the focus, so that Enter works again when it can. */
export function Buttons({ buttons, onPress, children }: ButtonsProps): JSX.Element {
  return (
    <div class="buttons">
      {buttons.map((button) => (
        <button
          key={button.label}
          class={`button ${button.style ?? ''}`}
          aria-disabled={button.disabled}
          onClick={() => button.disabled || onPress?.(button)}
        >
          {button.label}
        </button>
      ))}
      {children}
    </div>
  );
}

/** An answer to the reader, which they can put away. */
export function Note({
  panel,
  onClose,
  onPress,
}: {
  panel: Panel;
  onClose: () => void;
  onPress?: ButtonsProps['onPress'];
}): JSX.Element {
  const element = useRef<HTMLElement>(null);
  const hasButtons = panel.buttons.length > 0;
  useLayoutEffect(() => {
    if (!hasButtons) return undefined;
    // What cannot be undone is never one Enter away.
    element.current
      ?.querySelector<HTMLElement>('.button:not(.danger, [aria-disabled=true]), .close')
      ?.focus({ preventScroll: true });
    return () => {
      if (element.current?.contains(document.activeElement)) queueMicrotask(focusBoard);
    };
  }, [hasButtons]);
  useLayoutEffect(() => {
    const closeOnEscape = ({ key }: KeyboardEvent): void => {
      if (key === 'Escape') onClose();
    };
    addEventListener('keydown', closeOnEscape);
    return () => removeEventListener('keydown', closeOnEscape);
  });
  return (
    <section class={`note ${panel.parts.length > SHORT_NOTE ? 'long' : ''}`} ref={element}>
      <div class="words" role="status" tabIndex={0}>
        <Parts parts={panel.parts} />
      </div>
      {hasButtons && <Buttons buttons={panel.buttons} onPress={onPress} />}
      <button class="round close" aria-label={say('web.button.close')} onClick={onClose}>
        <Icon name="close" />
      </button>
    </section>
  );
}
