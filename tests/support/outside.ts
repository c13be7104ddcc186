import { PermissionFlagsBits } from 'discord-api-types/v10';
import { openClub } from './club.js';
import type { LoopbackDiscord } from './loopback/discord.js';
import type { Person } from './loopback/person.js';
import { insist, isOver, nextAmong } from './play.js';

/** A club, and a place outside it with Ann, who has added the app to her account, and Bob. */
export async function openOutside(kind: Parameters<LoopbackDiscord['outside']>[0]) {
  const club = await openClub({ hasUserInstall: true });
  const here = club.discord.outside(kind);
  const [ann, bob] = [here.person('ann'), here.person('bob')];
  ann.hasApp = true;
  ann.permissions = bob.permissions = PermissionFlagsBits.UseExternalApps;
  const table = () => {
    const text = club.stored(here, `c${here.id}`);
    return text && JSON.parse(text).value;
  };
  return { ...club, here, ann, bob, table };
}

type Outside = Awaited<ReturnType<typeof openOutside>>;

/** Whoever is up makes the first move that the controls offer. Gives the board that follows. */
export async function tapOn({ here }: Outside, people: Person[]) {
  const person = nextAmong(people, here.latest)!;
  let message = here.latest;
  if (message.control('Roll')) await person.press('Roll', message);
  else if (message.control('1')) await insist(person, await person.press('1', message));
  else {
    do {
      const { placeholder, options } = message.controls.find((one) => one.max_values === 1);
      message = await person.choose(placeholder, options[0].value, message);
      message = await insist(person, message);
    } while (message.isPrivate);
  }
  return here.latest;
}

export async function tapOut(club: Outside, people: Person[]) {
  while (!isOver(club.here.latest)) await tapOn(club, people);
}
