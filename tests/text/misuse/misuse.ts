import { message } from '../../../src/chat/message.js';
import { defineCommand } from '../../../src/handlers/define.js';
import { say } from '../../../src/text/words.js';

say('event.joined', { person: 'Ann', side: 'Sith' });
// @ts-expect-error A wrong key.
say('event.joyned', { person: 'Ann', side: 'Sith' });
// @ts-expect-error A missing value.
say('event.joined', { person: 'Ann' });
// @ts-expect-error No values at all.
say('event.joined');
// @ts-expect-error Text where a plural needs a number.
say('stars.bestPick', { stars: 'three' });

defineCommand({
  name: 'example',
  description: '',
  options: { count: { type: 'integer', description: '' } },
  async run(_request, _services, options) {
    // @ts-expect-error An option that is not required may be missing.
    const count: number = options.count;
    // @ts-expect-error There is no such option.
    return privately(message(`${count} ${options.cuont}`));
  },
});
