import { randomUUID } from 'node:crypto';
import type { App } from '../app/app.js';
import type { ControlRequest, Origin, Request } from '../chat/request.js';
import { parseCommandLine, PLAYER_ID, TypingError } from './command-line.js';
import type { Keyboard } from './keyboard.js';
import type { Control, Screen } from './screen.js';

const TABLE = { guildId: 'terminal', channelId: 'table' };

const WELCOME = `Type /start stars or /start ring to begin, /help for the rules, and quit to leave.
You play every side. To use a [numbered] button or menu, type its number.
`;

function origin(): Origin {
  return {
    ...TABLE,
    interactionId: randomUUID(),
    member: { id: PLAYER_ID, isAdmin: true, hasRole: () => false, roleExists: () => false },
    missingPermissions: [],
    playsAlone: true,
    findRoleNamed: () => undefined,
  };
}

/** A number and any choices, or a button's label. */
function parseControl(
  line: string,
  controls: readonly Control[],
): Pick<ControlRequest, 'controlId' | 'values'> | undefined {
  const labelled = controls.findLast(
    (control) => 'label' in control && control.label.toLowerCase() === line.toLowerCase(),
  );
  if (labelled) return { controlId: labelled.id, values: [] };
  const [number = '', ...values] = line.split(/\s+/);
  if (!/^\d+$/.test(number)) return undefined;

  const control = controls[Number(number) - 1];
  if (!control)
    throw new TypingError(`There is no control [${number}]. /board shows the game again.`);
  const { choices = [], count = 1 } = 'choices' in control ? control : { count: 0 };
  const offered = choices.map(({ value }) => value);
  if (values.length !== count || !values.every((value) => offered.includes(value))) {
    throw new TypingError(
      count === 0
        ? `[${number}] is a button: type just ${number}.`
        : `[${number}] is a menu: type ${number}, then ${count === 1 ? 'one' : 'two'} of ${offered.join(', ')}.`,
    );
  }
  return { controlId: control.id, values };
}

function parseLine(line: string, controls: readonly Control[]): Request {
  const control = parseControl(line, controls);
  return control
    ? { ...origin(), kind: 'control', ...control }
    : { ...origin(), kind: 'command', ...parseCommandLine(line) };
}

export async function playAtTable(app: App, keyboard: Keyboard, screen: Screen): Promise<void> {
  keyboard.print(WELCOME);
  await app.start();
  await app.serverConnected(TABLE.guildId);
  if (screen.controls.length === 0 && (await app.hasLiveGame(TABLE))) {
    keyboard.print('Your last game is still on. /reset ends it.\n');
    screen.show(await app.respond(parseLine('/board', [])));
  }

  for (;;) {
    const line = await keyboard.ask(keyboard.isInteractive ? '> ' : '');
    if (line === undefined || /^\/?(quit|exit)$/i.test(line)) return;
    if (line === '') continue;
    try {
      screen.show(await app.respond(parseLine(line, screen.controls)));
    } catch (error) {
      if (!(error instanceof TypingError)) throw error;
      keyboard.print(`${error.message}\n`);
    }
  }
}
