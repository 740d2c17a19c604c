import { delimiter, dirname } from 'node:path';
import { engineBinary } from './tools';

/** cdktf itself runs `terraform version` while it synthesises an import or a move. */
export default async function globalSetup() {
  process.env.CHECKPOINT_DISABLE = '1';
  process.env.PATH = [dirname(await engineBinary('terraform')), process.env.PATH].join(delimiter);
}
