import { canPost } from '../../chat/bot-permissions.js';
import { message } from '../../chat/message.js';
import { isOutside } from '../../chat/place.js';
import { refusal } from '../../chat/refusal.js';
import { privately } from '../../chat/reply.js';
import { defineControl } from '../../handlers/define.js';
import type { Feature } from '../../handlers/feature.js';
import { OPEN_BOARD, splitSubject } from '../../handlers/open-board.js';
import { requireTable } from '../../tables/guards.js';
import { countdown } from '../../text/markdown.js';
import { say } from '../../text/words.js';
import { issuePass, LINK_LIFE, PASS_RECORD, sweepPasses } from './pass.js';

/** Answers Open board with a link, for this person alone. */
const openBoard = defineControl(OPEN_BOARD, async (request, services, [subject]) => {
  const { person, scopeId, channelId, venue, language } = request;
  const [{ url }, { sort, name }] = [services.pages, splitSubject(subject)];
  if (!url || (sort !== 'table' && sort !== 'exercise')) throw refusal('refusal.outOfDate');
  if (sort === 'table') {
    const table = requireTable(await services.tables.in(request), { id: name });
    if (!canPost(request) || isOutside(table)) throw refusal('refusal.cannotPost');
  }
  services.rateLimiter.take(person.id);
  const holder = { userId: person.id, scopeId, channelId, venue: venue.kind, subject };
  const token = await issuePass(holder, 'link', services);
  const when = countdown(services.clock.now() + LINK_LIFE);
  return privately(message(say('web.link', { when }), `${url}/?lang=${language}#${token}`));
});

export const links: Feature = { records: [PASS_RECORD], controls: [openBoard], sweep: sweepPasses };
