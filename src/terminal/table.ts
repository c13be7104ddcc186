import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { App } from '../app/app.js';
import type { ControlRequest, Origin, Request } from '../chat/request.js';
import { computerToMove } from '../sessions/computer.js';
import { isLive } from '../sessions/replay.js';
import { parseCommandLine, PLAYER_ID, TypingError } from './command-line.js';
import type { Keyboard } from './keyboard.js';
import type { Control, Screen } from './screen.js';

const TABLE = { guildId: 'terminal', channelId: 'table' };

const WELCOME = `Type /start stars or /start ring to begin, /help for the rules, and quit to leave.
You play every side, unless you add computer:jedi. To use a [numbered] button or menu, type its number.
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

/** A script cannot see that the computer is thinking, so its next line waits. */
async function computersMoves(app: App): Promise<void> {
  for (
    let game = await app.gameIn(TABLE);
    game && computerToMove(game);
    game = await app.gameIn(TABLE)
  ) {
    await sleep(50);
  }
  await app.pending.settled();
}

export async function playAtTable(app: App, keyboard: Keyboard, screen: Screen): Promise<void> {
  keyboard.print(WELCOME);

  await app.serverConnected(TABLE.guildId);
  const saved = await app.gameIn(TABLE);
  if (screen.controls.length === 0 && saved && isLive(saved)) {
    keyboard.print('Your last game is still on. /reset ends it.\n');
    screen.show(await app.respond(parseLine('/board', [])));
  }

  for (;;) {
    if (!keyboard.isInteractive) await computersMoves(app);
    const line = await keyboard.ask(keyboard.isInteractive ? '> ' : '');
    if (line === undefined || /^\/?(quit|exit)$/i.test(line)) return;
    if (line === '') continue;
    try {
      const reply = await app.respond(parseLine(line, screen.controls));
      screen.show(reply);
      for await (const update of reply.updates ?? []) screen.show({ private: update });
    } catch (error) {
      if (!(error instanceof TypingError)) throw error;
      keyboard.print(`${error.message}\n`);
    }
  }
}
