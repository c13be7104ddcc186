import type { JSX } from 'preact';
import { currentPicker, type StarsState } from '../../../games/stars/rules/game.js';
import { rulesOf } from '../../../games/stars/rules/modes.js';
import type { StarPicker } from '../../../games/stars/rules/pickers.js';
import type { ScoringPick } from '../../../games/stars/rules/picks.js';
import { Icon } from '../icons.js';
import { say } from '../words.js';
import { HANDLE, isAt } from './board.js';
import type { Hand } from './hand.js';
import { sideOf } from './layout.js';

function reachOf({ maxStars: most, directions }: StarPicker): string {
  if (most === 1) return say('stars.reach.one');
  if (most === Infinity) return say('stars.reach.any');
  return say(directions.includes('v') ? 'stars.reach.eitherWay' : 'stars.reach.across', { most });
}

/** The pickers of the side that is up, each with its reach. */
export function Pickers({ state }: { state: StarsState }): JSX.Element {
  const { pickers, team, slot, round, setup } = state;
  const sitOut = round === 1 && rulesOf(setup).opensWithOnePick;
  return (
    <ol class={`pickers side${sideOf(state)}`}>
      {pickers[team].map((picker, index) => (
        <li
          key={index}
          class={index < slot ? (sitOut ? 'idle' : 'done') : undefined}
          aria-current={index === slot ? 'step' : undefined}
          title={reachOf(picker)}
        >
          <b>{say(`stars.picker.${picker.kind}`)}</b>
          <span aria-hidden="true">
            {picker.maxStars === Infinity ? '∞' : picker.maxStars}
            {picker.directions.map((dir) => (
              <Icon key={dir} name={dir} />
            ))}
            {picker.kind === 'master' && <Icon name="swap" />}
          </span>
          <span class="unseen">{reachOf(picker)}</span>
        </li>
      ))}
    </ol>
  );
}

interface PromptProps {
  readonly hand: Hand;
  readonly flagged: readonly ScoringPick[];
  readonly isMine: boolean;
  readonly maySwap: boolean;
}

function advice({ hand: { chosen, swap, ready, state }, maySwap }: PromptProps): string {
  if (chosen?.x === HANDLE) return say('web.secondRow', { y: chosen.y });
  if (chosen) return say(ready ? 'web.tapAgain' : 'web.chooseWay');
  if (swap) return say('web.swapped', { r1: swap[0], r2: swap[1] });
  if (maySwap) return `${say('web.tapStar')} ${say('web.maySwap')}`;
  return `${reachOf(currentPicker(state))} · ${say('web.tapStar')}`;
}

/** What the reader can do next, with a button for each pick that is lit. */
export function Prompt(props: PromptProps): JSX.Element | undefined {
  const { hand, flagged, isMine } = props;
  if (!isMine) return undefined;
  return (
    <div class="prompt">
      <p role="status">{advice(props)}</p>
      {hand.chosen
        ? hand.picks.map((pick) => {
            const { stars, letter, dir, y, x } = pick;
            const ends = flagged.some((one) => isAt(pick)(one) && one.dir === dir);
            const name = say(`stars.choice.run.${stars === 1 ? 'single' : dir}`, {
              stars,
              letters: letter.repeat(stars),
              cell: `(${y}, ${x})`,
            });
            return (
              <button
                key={dir}
                class={`button way ${dir === hand.ready?.dir ? 'ready' : ''}`}
                aria-label={ends ? `${name} (${say('web.endsGame')})` : name}
                onClick={() => hand.play(pick)}
              >
                +{stars}
                {stars > 1 && <Icon name={dir} />}
                {ends && <Icon name="flag" />}
              </button>
            );
          })
        : hand.swap && (
            <button
              class="button way"
              aria-label={say('web.button.putBack')}
              title={say('web.button.putBack')}
              onClick={hand.putBack}
            >
              <Icon name="swap" />
              <Icon name="close" />
            </button>
          )}
    </div>
  );
}
