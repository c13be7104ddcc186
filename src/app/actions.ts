import type { Reply } from '../chat/reply.js';
import { canPost, type Origin } from '../chat/request.js';
import { computerToMove } from '../sessions/computer.js';
import { requireKind, requireLive, type Stamp } from '../sessions/guards.js';
import { join, likeliestSide } from '../sessions/membership.js';
import { lastPlayed, newSession, type Plan, requireFreeChannel } from '../sessions/new-session.js';
import type { GameKind, Session, SessionOf, SideIndex } from '../sessions/session.js';
import type { Decision, Transition } from '../sessions/sessions.js';
import type { Person } from '../sessions/sides.js';

import * as notices from '../views/notices.js';
import { playForComputer } from './computer.js';
import type { Services } from './services.js';
import { show } from './show.js';

// What commands and controls have in common: change the channel's game, then announce it.

export function change(origin: Origin, services: Services, decide: Decision): Promise<Transition> {
  const decideWithinReach: Decision = (current, now) => {
    const next = decide(current, now);
    return next === current || canPost(origin) ? next : { ...next, paused: true };
  };
  return services.sessions.change(origin, decideWithinReach, origin.interactionId);
}

export async function announce(
  origin: Origin,
  services: Services,
  { before, after }: Transition,
  notice?: string,
): Promise<Reply> {
  // Where the bot cannot post by itself, the computer answers in the same reply.
  let latest = after;
  try {
    // It has two rounds in a row when it ends one leg of a match and opens the next.
    for (let round = 0; round < 2 && latest.paused && computerToMove(latest); round++) {
      latest = (await playForComputer(latest, services)).after;
    }
  } catch (err) {
    services.log.error({ err }, 'The computer could not move');
  }
  return { public: await show(latest, { before, actor: origin.member.id, notice }, services) };
}

export async function move<Kind extends GameKind>(
  origin: Origin,
  services: Services,
  kind: Kind,
  play: (session: SessionOf<Kind>, person: Person, now: number) => Session,
  stamp?: Stamp,
): Promise<Reply> {
  const transition = await change(origin, services, (current, now) =>
    play(requireKind(requireLive(current, stamp), kind), origin.member, now),
  );
  return announce(origin, services, transition);
}

/** The caller has checked that a host is asking. */
export async function startGame(
  origin: Origin,
  services: Services,
  planFor: (previous: Session | undefined) => Plan,
): Promise<Reply> {
  const transition = await change(origin, services, (current, now) => {
    requireFreeChannel(current);
    return {
      ...newSession(origin, planFor(current), now),
      previous: current && lastPlayed(current),
    };
  });
  const notice = notices.started(transition.after, origin.member.id);
  const reply = await announce(origin, services, transition, notice);
  const gap = notices.permissionGap(origin.missingPermissions);
  return gap ? { ...reply, private: { text: gap } } : reply;
}

export async function joinSide(
  origin: Origin,
  services: Services,
  wanted: SideIndex | undefined,
  stamp?: Stamp,
): Promise<Reply> {
  const { member } = origin;
  let side!: SideIndex;
  const transition = await change(origin, services, (current) => {
    const session = requireLive(current, stamp);
    side = wanted ?? likeliestSide(session, member);
    return join(session, side, member);
  });
  const { after } = transition;
  return after.sides[side].joined.includes(member.id)
    ? announce(origin, services, transition, notices.joined(after, side, member.id))
    : { public: notices.askedToJoin(after, side, member.id) };
}
