import pg from 'pg';
import { expect, it, onTestFinished } from 'vitest';
import { collect } from '../../src/ports/storage.js';
import { openStorage } from '../../src/store/open.js';
import { STORES } from '../support/stores.js';
import { describeContract } from './contract.js';

describeContract('PostgreSQL');

it.skipIf(!STORES[2]!.isInstalled)(
  'scans a keyv table that another program made in PostgreSQL',
  async () => {
    const store = await STORES[2]!.start();
    onTestFinished(() => store.close());
    const client = new pg.Client(store.url);
    await client.connect();
    await client.query(
      'CREATE TABLE keyv (key VARCHAR(255) COLLATE "en-x-icu" PRIMARY KEY, value TEXT)',
    );
    await client.end();
    const storage = await openStorage(store.url, 'bot');
    await storage.overwrite({ key: 'game:1:2', record: { format: 1 } });
    expect(await collect(storage.entries(''))).toHaveLength(1);
    await storage.close();
  },
);
