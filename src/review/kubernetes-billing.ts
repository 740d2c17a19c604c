import { Product } from '../catalog/offer';
import { Billing, Charge, Gap, exactly, named } from './charges';
import { Attributes, UNKNOWN, Unknown } from './terraform-values';

const CLAIM = 'PersistentVolumeClaim';
const CLAIM_IN_TEXT = new RegExp(`(^|[{,]\\s*")kind"?: *["']?${CLAIM}\\b`, 'm');
const PREFIXES = 'KMGTP';

/** A Kubernetes quantity, such as `100Gi` or `1T`, in GiB. */
function gibibytesOf(requests: Attributes): number | Unknown {
  const text = requests.text('storage');
  const [, amount, prefix, binary] =
    /^(\d{1,18}(?:\.\d{1,9})?)(?:([kKMGTP])(i?))?$/.exec(text === UNKNOWN ? '' : (text ?? '')) ?? [];
  if (amount === undefined) return UNKNOWN;
  const power = prefix ? PREFIXES.indexOf(prefix.toUpperCase()) + 1 : 0;
  return (Number(amount) * (binary ? 1024 : 1000) ** power) / 1024 ** 3;
}

function claim(resource: Attributes): (Charge | Gap)[] {
  const object = resource.encoded('yaml_body');
  if (!object) {
    const isClaim = CLAIM_IN_TEXT.test(resource.asWritten('yaml_body'));
    return isClaim ? [{ part: CLAIM, reason: 'A claim that is written as text cannot be priced.' }] : [];
  }
  const spec = object.text('kind') === CLAIM ? object.block('spec') : undefined;
  const requests = spec?.block('resources')?.block('requests');
  // A claim that names its volume provisions nothing.
  if (!spec || !requests || spec.isSet('volumeName')) return [];
  return [
    {
      vendor: 'gcore',
      products: [Product.STORAGE],
      names: named(spec.text('storageClassName') ?? 'default', 'claim-'),
      size: { amount: gibibytesOf(requests), unit: 'GiB' },
      place: {},
      ...exactly(1),
    },
  ];
}

/** A workload runs on nodes that are priced with its cluster, but a volume claim has the cluster buy a disk. */
export const KUBERNETES_BILLING: Record<string, Billing> = {
  kubectl_manifest: { attributes: ['yaml_body'], charges: claim },
};
