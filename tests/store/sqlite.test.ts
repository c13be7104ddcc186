import { describeContract } from './contract.js';

describeContract('SQLite');
