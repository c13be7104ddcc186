import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Runtime } from '../app/runtime.js';
import type { ControlBlock } from '../chat/message.js';
import type { ControlRequest, Origin, Request } from '../chat/request.js';
import { keywordIn } from '../chat/typed.js';
import type { Command } from '../handlers/define.js';
import { computerToMove } from '../tables/seats/automatic.js';
import { isLive } from '../tables/state.js';
import { ENGLISH } from '../text/languages.js';
import { terminalText } from '../text/terminal.js';
import { parseCommandLine, PLAYER_ID, TypingError } from './command-line.js';
import type { Keyboard } from './keyboard.js';
import { wrapped } from './plain-text.js';
import { english, PLACE, type Screen } from './screen.js';

function origin(): Origin {
  return {
    ...PLACE,
    interactionId: randomUUID(),
    language: ENGLISH,
    person: {
      id: PLAYER_ID,
      name: PLAYER_ID,
      isAdmin: true,
      hasRole: () => false,
      roleExists: () => false,
    },
    venue: { kind: 'other', canMakeThread: false, canAttach: false, answersPublicly: true },
    missingPermissions: [],
    playsAlone: true,
    findRoleNamed: () => undefined,
    nameOfRole: () => undefined,
  };
}

/** A number and any choices, or a button's label. */
function parseControl(
  line: string,
  controls: readonly ControlBlock[],
): Pick<ControlRequest, 'controlId' | 'values'> | undefined {
  const labelled = controls.findLast(
    (control) => 'label' in control && keywordIn(english(control.label)) === keywordIn(line),
  );
  if (labelled) return { controlId: labelled.id, values: [] };
  const [number = '', ...values] = keywordIn(line).split(/\s+/);
  if (!/^\d+$/.test(number)) return undefined;

  const control = controls[Number(number) - 1];
  if (!control) throw new TypingError(terminalText('typing.noControl', { number }));
  const { choices = [], count = 1 } = 'choices' in control ? control : { count: 0 };
  const offered = choices.map(({ value }) => value);
  if (values.length !== count || !values.every((value) => offered.includes(value))) {
    throw new TypingError(
      terminalText(count === 0 ? 'typing.button' : 'typing.menu', {
        number,
        count,
        values: offered.join(' '),
      }),
    );
  }
  return { controlId: control.id, values };
}

/** A row and a column with a comma between, and perhaps a direction. No control's number has a comma. */
const BARE_PICK = /^\(?(\d+) ?, ?(\d+)\)?(?:[ ,]+([hv]))?\)?$/;

function parseLine(
  line: string,
  controls: readonly ControlBlock[],
  commands: readonly Command[],
  privatePicks?: ControlBlock,
): Request {
  const [, y, x, dir = ''] = BARE_PICK.exec(keywordIn(line)) ?? [];
  if (y && privatePicks)
    return {
      ...origin(),
      kind: 'control',
      controlId: privatePicks.id,
      values: [[y, x, dir || 'h'].join()],
    };
  if (y) return parseLine(`/pick ${y} ${x} ${dir}`, [], commands);
  const control = parseControl(line, controls);
  return control
    ? { ...origin(), kind: 'control', ...control }
    : { ...origin(), kind: 'command', ...parseCommandLine(line, commands) };
}

/** A script cannot see that the computer is thinking, so its next line waits. */
async function computersMoves(runtime: Runtime): Promise<void> {
  for (
    let table = await runtime.tableIn(PLACE);
    table && computerToMove(table);
    table = await runtime.tableIn(PLACE)
  ) {
    await sleep(50);
  }
  await runtime.background.settled();
}

export async function playInTerminal(
  runtime: Runtime,
  keyboard: Keyboard,
  screen: Screen,
): Promise<void> {
  const tell = (text: string): void => keyboard.print(wrapped(text, keyboard.width));
  tell(terminalText('play.welcome'));

  const { commands } = runtime.services.app;
  await runtime.background.settled();
  const saved = await runtime.tableIn(PLACE);
  if (screen.controls.length === 0 && saved && isLive(saved)) {
    tell(terminalText('play.stillOn'));
    await runtime.respond(parseLine('/board', [], commands), screen);
  }

  for (;;) {
    if (!keyboard.isInteractive) await computersMoves(runtime);
    const line = await keyboard.ask(keyboard.isInteractive ? '> ' : '');
    if (line === undefined || /^\/?(quit|exit)$/.test(keywordIn(line))) return;
    if (line === '') continue;
    try {
      await runtime.respond(
        parseLine(line, screen.controls, commands, screen.privatePicks),
        screen,
      );
    } catch (error) {
      if (!(error instanceof TypingError)) throw error;
      tell(`${error.message}\n`);
    }
  }
}
