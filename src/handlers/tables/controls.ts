import { controlId, textPart } from '../../chat/control-ids.js';
import { type Button, buttonRow, buttonRows, message } from '../../chat/message.js';
import { privately } from '../../chat/reply.js';
import type { Origin } from '../../chat/request.js';
import { can, type PersonAction } from '../../tables/actions.js';
import { requireTable } from '../../tables/guards.js';
import { requireAllowed } from '../../tables/permissions.js';
import { newId, planAgain, planRematch } from '../../tables/plan.js';
import type { Table } from '../../tables/table.js';
import { TABLE_IDS } from '../../tables/view/control-ids.js';
import { personName, sideName } from '../../tables/view/names.js';
import { joinRequestName, proposalName } from '../../tables/view/requests.js';
import { compact, type Maybe, say, type Words } from '../../text/words.js';
import { actorFor, plainActor } from '../actor.js';
import { defineControl } from '../define.js';
import { approved } from '../fair-play.js';
import { publicLanguage } from '../language.js';
import type { Services } from '../services.js';
import { act, liveTable, openTable, showBoard } from './act.js';
import { describeGame } from './describe.js';
import { freeChannel } from './start.js';

// The controls that work at any game's table.

const CONFIRM_RESIGN = controlId('confirmResign', textPart);

/** What this person may do at a table besides moving. */
export async function actionButtons(
  table: Table,
  origin: Origin,
  services: Services,
): Promise<Button[]> {
  const { id } = table;
  const actor = await services.tables.vetted(await actorFor('pause', origin, services));
  const offered = (
    kind: 'pause' | 'resume' | 'undo' | 'leave' | 'resign',
    controlId: string,
  ): Maybe<Button> =>
    can(actor, { kind }, table, services.clock.now()) && {
      id: controlId,
      label: say(`button.${kind}`),
    };
  const mayHint = can(actor, { kind: 'hint' }, table, services.clock.now());
  return compact([
    mayHint && table.game.view.hintButton?.(table),
    offered('pause', TABLE_IDS.pause(id)),
    offered('resume', TABLE_IDS.resume(id)),
    offered('undo', TABLE_IDS.undo(id, table.position)),
    offered('leave', TABLE_IDS.leave(id)),
    offered('resign', TABLE_IDS.resign(id)),
  ]);
}

const more = defineControl(TABLE_IDS.more, async (request, services, [id]) => {
  const table = await liveTable(request, services, { stamp: { id } });
  const actions = await actionButtons(table, request, services);
  const rows = buttonRows([
    ...actions,
    { id: TABLE_IDS.describe(id), label: say('describe.button') },
  ]);
  return privately(message(say(actions.length > 0 ? 'more.heading' : 'more.watching'), ...rows));
});

const SEAT_CONTROLS = [
  defineControl(TABLE_IDS.join, (request, services, [id, side]) =>
    act(request, services, { kind: 'join', side }, { stamp: { id }, inPlace: true }),
  ),
  // A tap that comes just after Start joins the game, as `/join` would.
  defineControl(TABLE_IDS.enter, (request, services, [id]) =>
    act(request, services, { kind: 'join' }, { stamp: { id }, inPlace: true }),
  ),
  defineControl(TABLE_IDS.leave, (request, services, [id]) =>
    act(request, services, { kind: 'leave' }, { stamp: { id }, inPlace: true }),
  ),
  defineControl(TABLE_IDS.accept, (request, services, [id, side, userId]) => {
    const becomes = (table: Table): Words =>
      say('event.joined', { person: personName(userId), side: sideName(table, side) });
    const answers = { name: joinRequestName(side, userId), becomes };
    return act(
      request,
      services,
      { kind: 'accept', side, userId },
      { stamp: { id }, inPlace: true, answers },
    );
  }),
  defineControl(TABLE_IDS.bothSides, (request, services, [id, side]) =>
    act(request, services, { kind: 'playBothSides', side }, { stamp: { id } }),
  ),
  defineControl(TABLE_IDS.computer, (request, services, [id, side]) =>
    act(request, services, { kind: 'inviteComputer', side }, { stamp: { id } }),
  ),
  defineControl(TABLE_IDS.begin, (request, services, [id]) => {
    const begin = async ({ scopeId, lobby = [] }: Table): Promise<PersonAction> => ({
      kind: 'begin',
      ratings: await services.ratings.of(
        scopeId,
        lobby.map((one) => one.id),
      ),
    });
    return act(request, services, begin, { stamp: { id } });
  }),
];

const NEXT_GAME_CONTROLS = [
  { id: TABLE_IDS.rematch, plan: planRematch },
  { id: TABLE_IDS.again, plan: planAgain },
].map((control) =>
  defineControl(control.id, async (request, services, [id]) => {
    const last = requireTable(await freeChannel(request, services), { id });
    const language = await publicLanguage(request, services);
    const plan = { ...control.plan(last, newId(request.interactionId)), language };
    return openTable(request, services, await approved(plan, request, services), { after: id });
  }),
);

export const TABLE_CONTROLS = [
  more,
  ...SEAT_CONTROLS,
  ...NEXT_GAME_CONTROLS,
  defineControl(TABLE_IDS.showBoard, showBoard),
  defineControl(TABLE_IDS.describe, describeGame),
  defineControl(TABLE_IDS.columns, (request, services, args) =>
    describeGame(request, services, args, true),
  ),
  ...(['pause', 'resume'] as const).map((kind) =>
    defineControl(TABLE_IDS[kind], (request, services, [id]) =>
      act(request, services, { kind }, { stamp: { id } }),
    ),
  ),
  defineControl(TABLE_IDS.undo, (request, services, [id, position]) =>
    act(request, services, { kind: 'undo' }, { stamp: { id, position } }),
  ),
  defineControl(TABLE_IDS.answer, (request, services, [id, number, given]) => {
    const becomes = (): Words =>
      say(`proposal.${given}`, { person: personName(request.person.id) });
    const answers = { name: proposalName(number), becomes };
    return act(
      request,
      services,
      { kind: 'answer', number, isAccepted: given === 'accept' },
      { stamp: { id }, answers },
    );
  }),
  // It asks first, since the button stands among those that play.
  defineControl(TABLE_IDS.resign, async (request, services, [id]) => {
    const table = await liveTable(request, services, { stamp: { id } });
    requireAllowed(plainActor(request), { kind: 'resign' }, table, services.clock.now());
    const confirm: Button = {
      id: CONFIRM_RESIGN(id),
      label: say('resign.confirm'),
      style: 'danger',
    };
    return privately(message(say('resign.question'), buttonRow(confirm)));
  }),
  defineControl(CONFIRM_RESIGN, (request, services, [id]) =>
    act(request, services, { kind: 'resign' }, { stamp: { id } }),
  ),
];
