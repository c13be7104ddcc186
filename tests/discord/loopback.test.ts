import { describe, expect, it, onTestFinished } from 'vitest';
import { range } from '../../src/games/grid.js';
import { LoopbackDiscord } from '../support/loopback/discord.js';
import { commandFaults, messageFaults } from '../support/loopback/limits.js';

const message = { content: 'hi', allowed_mentions: { parse: [] } };
const button = (id) => ({ type: 2, custom_id: String(id), label: 'Go' });
const menu = (size) => ({
  type: 3,
  custom_id: 'menu',
  options: range(size).map((index) => ({ label: 'x', value: String(index) })),
});
const rows = (...all) => ({ components: all.map((components) => ({ type: 1, components })) });

describe('the loopback Discord', () => {
  it.each([
    [{ content: '' }, 'content'],
    [{ content: 'x'.repeat(2001) }, 'content'],
    [{ allowed_mentions: undefined }, 'allowed_mentions'],
    [rows(...range(6).map((id) => [button(id)])), 'rows'],
    [rows(range(6).map(button)), 'a row'],
    [rows([button(1), menu(1)]), 'a row'],
    [rows([button(1)], [button(1)]), 'custom ids'],
    [rows([button('x'.repeat(101))]), 'custom_id'],
    [rows([menu(26)]), 'a menu'],
    [rows([menu(0)]), 'a menu'],
  ])('rejects message %#', (change, fault) => {
    expect(messageFaults({ ...message, ...change })).toEqual([expect.stringContaining(fault)]);
  });

  it('rejects a required option after an optional one', () => {
    const options = [false, true].map((required) => ({
      name: `o${required}`,
      description: 'x',
      required,
    }));
    expect(commandFaults([{ name: 'go', description: 'x', options }])).toHaveLength(1);
  });

  it('takes one answer, within 3 s', async () => {
    const discord = await LoopbackDiscord.start();
    onTestFinished(() => discord.close());
    discord.rest.commands.set('global', [{ name: 'go' }]);
    const ann = discord.guild().channel().person('ann');
    const answer = async ({ payload }) => {
      const response = await fetch(
        `${discord.apiUrl}/v10/interactions/${payload.id}/${payload.token}/callback`,
        {
          method: 'POST',
          body: JSON.stringify({ type: 4, data: message }),
        },
      );
      return response.ok ? 'ok' : ((await response.json()) as any).code;
    };
    const [prompt, late] = [ann.send(ann.command('/go')), ann.send(ann.command('/go'))];
    late.sentAt -= 3001;
    expect([await answer(prompt), await answer(prompt), await answer(late)]).toEqual([
      'ok',
      40060,
      10062,
    ]);
  });
});
