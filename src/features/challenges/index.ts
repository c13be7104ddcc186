import type { Reply } from '../../chat/message.js';
import type { Mention } from '../../chat/options.js';
import { refusal } from '../../chat/refusal.js';
import type { Origin } from '../../chat/request.js';
import type { Level } from '../../games/levels.js';
import { defineCommand, defineControl } from '../../handlers/define.js';
import { publicLanguage } from '../../handlers/language.js';
import type { Feature, GameModule } from '../../handlers/feature.js';
import type { Services } from '../../handlers/services.js';
import { checkClock, CLOCK_OPTION, LEVEL_OPTION } from '../../handlers/start-options.js';
import { DEFAULT_LEVEL } from '../../tables/seats/automatic.js';
import { TABLE_IDS } from '../../tables/view/control-ids.js';
import { newId } from '../../tables/plan.js';
import { say } from '../../text/words.js';
import { answerControl } from './answers.js';
import { begin, gameNamed } from './begin.js';
import { addChallenge, type Challenge, CHALLENGES_RECORD, dropChallenge } from './record.js';
import { REMATCH_CONTROLS, seriesExtra } from './rematch.js';
import { needsThread } from './venue.js';
import { challengeMessage } from './view.js';

interface Wishes {
  readonly opponent?: Mention;
  readonly level?: Level;
  readonly game?: string;
  readonly clock?: number;
}

async function play(
  origin: Origin,
  services: Services,
  { opponent, level, ...wishes }: Wishes,
): Promise<Reply> {
  const { person, scopeId, venue } = origin;
  if (opponent?.bot === 'other') throw refusal('challenge.bot');
  if (opponent?.id === person.id) throw refusal('challenge.self');
  if (opponent && !opponent.bot && level) throw refusal('challenge.levelAndPerson');
  if (venue.kind === 'outside' && wishes.clock) throw refusal('challenge.noClock');
  const game = gameNamed(wishes.game, services);
  const inThread = await needsThread(origin, services);
  const clock = checkClock(wishes.clock) ?? 0;
  const madeAt = services.clock.now();
  const challenge: Challenge = {
    id: newId(origin.interactionId),
    by: person.id,
    game: game.name,
    clock,
    inThread,
    language: await publicLanguage(origin, services),
    madeAt,
  };

  if (!level && !opponent?.bot && !origin.playsAlone) {
    const named = { ...challenge, opponent: opponent?.id };
    await addChallenge(scopeId, named, services);
    return { public: challengeMessage(named, game) };
  }
  await addChallenge(scopeId, { ...challenge, accepted: { by: person.id, at: madeAt } }, services);
  try {
    const rival = { level: level ?? DEFAULT_LEVEL };
    return (await begin(origin, services, { challenge, rival, authorName: person.name })).reply;
  } catch (error) {
    await dropChallenge(scopeId, challenge.id, services);
    throw error;
  }
}

export function challenges(modules: readonly GameModule[]): Feature {
  const games = modules.map(({ game }) => game).filter((game) => 'challengeSetup' in game);
  return {
    records: [CHALLENGES_RECORD],
    onFinished: async ({ series, scopeId, id }, services) => {
      if (series) await dropChallenge(scopeId, id, services);
    },
    resultExtra: async (table) => seriesExtra(table),

    commands: [
      defineCommand({
        name: 'play',
        description: say('command.play'),
        options: {
          opponent: { type: 'user', description: say('command.play.opponent') },
          level: { ...LEVEL_OPTION, description: say('command.play.level') },
          game: {
            type: 'string',
            description: say('command.play.game'),
            choices: games.map(({ name, view }) => ({ label: view.title, value: name })),
          },
          clock: CLOCK_OPTION,
        },
        run: play,
      }),
    ],

    controls: [
      answerControl,
      ...REMATCH_CONTROLS,
      defineControl(TABLE_IDS.playComputer, async (request, services, [game]) => {
        const reply = await play(request, services, { game, level: DEFAULT_LEVEL });
        // Discord shows the new thread in the channel, so its link is for this person alone.
        return reply.public?.board
          ? reply
          : { private: reply.public && { blocks: reply.public.blocks }, replaces: true };
      }),
    ],
  };
}
