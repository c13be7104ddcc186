import type { Subject } from './subject.js';

/** Finds the open records of a channel. */
export class ChannelIndex {
  private readonly subjects = new Map<string, Set<Subject>>();

  /** A copy, since a round may move a subject. */
  in(channelId: string): Subject[] {
    return Array.from(this.subjects.get(channelId) ?? []);
  }

  /** With no channel, it is taken out. */
  file(subject: Subject, channelId: string | undefined): void {
    if (subject.channelId === channelId) return;
    const earlier = subject.channelId ?? '';
    const others = this.subjects.get(earlier);
    if (others?.delete(subject) && others.size === 0) this.subjects.delete(earlier);
    subject.channelId = channelId;
    if (channelId)
      this.subjects.set(
        channelId,
        (this.subjects.get(channelId) ?? new Set<Subject>()).add(subject),
      );
  }
}
