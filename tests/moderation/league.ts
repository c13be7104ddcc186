import { PermissionFlagsBits } from 'discord-api-types/v10';
import { SECOND } from '../../src/tasks/clock.js';
import { openScene } from '../scenarios/mishaps.js';
import type { Person } from '../support/loopback/person.js';
import { gameIdOf, nextAmong, ratedWin } from '../support/play.js';

export async function openLeague() {
  const club = await openScene();
  const { admin, ann, bob, cat, channel, database } = club;
  const dan = channel.person('dan');
  const mod = Object.assign(channel.person('mod'), {
    permissions: PermissionFlagsBits.ModerateMembers,
  });
  const win = async (winner, loser) => gameIdOf(await ratedWin(admin, winner, loser));
  return {
    ...club,
    dan,
    mod,
    win,
    /** Five wins over three people, and so a place. Gives their ids. */
    async rankAnn() {
      const ids: string[] = [];
      for (const loser of [bob, bob, cat, cat, dan]) ids.push(await win(ann, loser));
      return ids;
    },
    async confirm(line, options = {}) {
      await mod.type(line, options);
      return mod.press('Confirm');
    },
    async forget(person) {
      await person.type('/forget');
      return person.press('Forget me');
    },
    said: async (person, line, options = {}) => (await person.type(line, options)).text as string,
    dump: () =>
      JSON.stringify(
        ['keyv', 'keyv_rankings'].map((name) => database.prepare(`SELECT * FROM ${name}`).all()),
      ),
  };
}

/** An arena in which these have been paired. Each game is its two people in their thread, first mover first. */
export async function openArenaWith(club, people: Person[], host = club.admin) {
  await host.type('/arena start', { clock: 60 });
  const standings = club.channel.latest;
  for (const person of people) await person.press('Join', standings);
  await club.wait(4 * SECOND);
  const gameOf = (person: Person) => {
    const thread = club.channel.threads.findLast(
      ({ latest }) => latest.text.includes(person.tag) && latest.text.includes('Next:'),
    );
    const pair = people
      .filter(({ tag }) => thread?.latest.text.includes(tag))
      .map((one) => one.in(thread));
    const up = thread && nextAmong(pair, thread.latest);
    return (up ? [up, pair.find((one) => one !== up)] : []) as [Person, Person];
  };
  return { standings, gameOf };
}
