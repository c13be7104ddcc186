import { createHash } from 'node:crypto';
import { asText, controlsOf, isWords, type Message } from '../chat/message.js';
import type { Place } from '../chat/place.js';
import type { Failure, Poster, PublicReplier, Sent } from '../chat/poster.js';
import { ENGLISH } from '../text/languages.js';
import { compact, render } from '../text/words.js';
import { hasControlsOf } from './stragglers.js';
import type { Subject } from './subject.js';
import type { Offer, Wanted } from './surface.js';

// Gets one message into its channel, once.

const NONCE_LENGTH = 25;
const MAX_SUMMARY_LINES = 20;

/** How a round's messages travel: in answer to a request if there is one, and else by the poster. */
export interface Road {
  readonly poster: Poster;
  readonly replier?: PublicReplier;
  readonly offer?: Offer;
  /** The poster may post, and not just follow up an earlier request. */
  readonly canPost: boolean;
}

export interface Parcel {
  readonly subject: Subject;
  readonly wanted: Wanted;
  readonly place: Place;
  readonly mark: string | undefined;
  /** An older copy, which is to become this one. */
  readonly straggler?: string;
}

/** Where a message is, if it is anywhere, and whether that is already the version in hand. */
interface Whereabouts {
  readonly id: string | undefined;
  readonly hasLanded?: boolean;
}

/** After a failure or a restart, a message may be in the channel unnoted. */
async function locate(
  { subject, wanted, place, mark }: Parcel,
  message: Message,
  { poster, offer, replier, canPost }: Road,
): Promise<Whereabouts | Failure> {
  const { name, how, isBoard } = wanted;
  const last = subject.messages[name];
  const noted = last?.id ?? wanted.knownId;
  const tapped = offer?.tapped === name ? replier?.tappedId : undefined;
  const isFirstAnswer = offer && !last && !subject.hasFailed(name);
  // A board that is to be posted again would only find the copy that is too far up.
  const isRepost = isBoard && last?.version === '';
  // Or a restart would cost a read for each game's next tap, which is more than Discord allows.
  const isConfirmed =
    tapped !== undefined &&
    tapped === last?.id &&
    subject.isNotedInFull &&
    !subject.hasFailed(name);
  const needsNoLook =
    isRepost ||
    isConfirmed ||
    subject.isSureOf(name) ||
    (how === 'post' ? offer : !isBoard && (noted ?? isFirstAnswer));
  if (needsNoLook) return { id: noted ?? tapped };

  const history = canPost ? await poster.history(place) : [];
  if ('kind' in history && !replier) return history;
  const ids = controlsOf(message).map(({ id }) => id);
  const marks = ids.filter((id) => mark !== undefined && id.includes(mark));
  const found = ('kind' in history ? [] : history).find((one) =>
    marks.length > 0 ? one.controlIds.some((id) => marks.includes(id)) : one.says(message),
  );
  // Even a board that was just tapped may have a newer one below it.
  if (!found) return { id: isBoard ? undefined : (noted ?? tapped) };
  return { id: found.id, hasLanded: hasControlsOf(message, found) };
}

function post({ subject, wanted, place }: Parcel, message: Message, road: Road): Promise<Sent> {
  if (road.replier) return road.replier.post(message);
  if (!road.canPost) return road.poster.followUp(place, message);
  const last = subject.messages[wanted.name];
  // After a crash the noted id may be an old one, and a second repost must not be taken for the first.
  const parts = [subject.address, wanted.name, wanted.version, last?.id, last?.repostAskedAt];
  const nonce = createHash('sha256').update(parts.join()).digest('hex').slice(0, NONCE_LENGTH);
  return road.poster.post(place, message, nonce);
}

export function edit(
  place: Place,
  id: string,
  message: Message | undefined,
  road: Road,
): Promise<Sent> {
  return message && road.replier?.tappedId === id
    ? road.replier.update(message)
    : road.poster.edit(place, id, message);
}

async function editOrPost(
  parcel: Parcel,
  message: Message,
  { id, hasLanded }: Whereabouts,
  road: Road,
): Promise<Sent> {
  const { how, isBoard } = parcel.wanted;
  if (id !== undefined && (hasLanded || how !== 'post')) {
    const edited = await edit(parcel.place, id, message, road);
    // A newer board will do as well, and where the bot cannot post, only a request's answer can carry one.
    const isBeyondReach = edited.kind === 'blocked' || (edited.kind === 'failed' && !road.canPost);
    const mayRepost = isBoard && road.replier && isBeyondReach;
    if (edited.kind !== 'messageGone' && !mayRepost) return edited;
  }
  return how === 'editOnly' ? { kind: 'messageGone' } : post(parcel, message, road);
}

/** Just the words, in case it was for a ping, a control or a file that a message was rejected. */
function plainer(message: Message): Message | undefined {
  const all = compact(asText(message).blocks);
  const blocks = all.filter((block) => isWords(block) || block.kind === 'grid');
  if (blocks.length === all.length && !message.pings?.length) return undefined;
  return { blocks, language: message.language, summary: message.summary };
}

export async function send(parcel: Parcel, message: Message, road: Road): Promise<Sent> {
  const { straggler: id } = parcel;
  const where = id ? { id, hasLanded: true } : await locate(parcel, message, road);
  if ('kind' in where) return where;
  const sent = await editOrPost(parcel, message, where, road);
  const plain = sent.kind === 'rejected' && plainer(message);
  return plain ? editOrPost(parcel, plain, where, road) : sent;
}

/** Keeps one whole board in a channel, by shrinking the one before to its news. */
export function shrinkLastBoard(
  subject: Subject,
  lastId: string | undefined,
  isSameMessage: boolean,
  { summary, language = ENGLISH }: Message,
  poster: Poster,
): Promise<void> | undefined {
  const earlier = subject.summary;
  const news = summary?.map((words) => render(words, language));
  // A board that is edited goes on to stand for all the moves that it has shown.
  subject.summary =
    news && [...((isSameMessage && earlier) || []), ...news].slice(-MAX_SUMMARY_LINES);
  if (isSameMessage || lastId === undefined || !earlier) return undefined;
  return poster.shrink(lastId, earlier.length > 0 ? { blocks: earlier, language } : undefined);
}
