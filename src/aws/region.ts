import { matches } from '../core/checks';
import { Origin } from '../core/errors';

export const REGION_PATTERN = '[a-z]{2,4}(?:-[a-z]+)+-[0-9]+';

export function awsRegion(origin: Origin, region: string): string {
  return matches(origin, 'region', region, new RegExp(`^${REGION_PATTERN}$`), 'an AWS region, such as "eu-west-1"');
}
