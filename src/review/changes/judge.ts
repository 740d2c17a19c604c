import { CHANGES } from '../../core/changes';
import { MANIFEST_CHANGES } from '../../core/changes/kubernetes';
import { AttributeChange, HARMLESS, REPLACES, ResourceChanges } from '../../core/changes/types';
import { isJsonObject } from '../../core/json-file';
import { Block } from '../synthesised-app';
import { Difference, isEmpty } from './differences';
import { Finding, isDestructive } from './types';

type Judgement = Pick<Finding, 'effect' | 'consequence'>;

/** Values are printed for these alone. Any other attribute of any provider may hold a secret. */
const SHOWN = new Set([
  'cidr',
  'cloud',
  'cluster_name',
  'containers.scale_max',
  'containers.scale_min',
  'count',
  'data_center',
  'desired_state',
  'disk',
  'flavor',
  'flavor_id',
  'flavor_name',
  'gpu_count',
  'gpu_type_id',
  'image',
  'image_id',
  'instances_count',
  'name',
  'persistent_volume.size',
  'pool.boot_volume_size',
  'pool.boot_volume_type',
  'pool.flavor_id',
  'pool.max_node_count',
  'pool.min_node_count',
  'project_id',
  'region_id',
  'size',
  'spec.replicas',
  'spec.resources.requests.storage',
  'spec.template.spec.containers.image',
  'type',
  'type_name',
  'version',
  'workers_max',
  'workers_min',
  'auth_enabled',
]);

const QUANTITY = /^(\d+(?:\.\d+)?)(?:([kKMGTP])(i?))?$/;

const cannotJudge = (consequence: string): Judgement => ({ effect: 'unknown', consequence });
const NOT_LISTED = cannotJudge('The library does not know what this change does. Read the plan.');

const META_ARGUMENTS: Record<string, Judgement> = {
  provisioner: { effect: 'ignored', consequence: 'Provisioners run only when the resource is created or destroyed.' },
  provider: cannotJudge('It uses another provider configuration, which may be another account or cluster.'),
  for_each: cannotJudge('Instances may be created or destroyed. Read the plan.'),
  dynamic: cannotJudge('Its blocks are made at plan time. Read the plan.'),
};

const COUNT: AttributeChange = {
  effect: 'harmless',
  consequence: 'Instances are added.',
  unset: 1,
  whenLower: { effect: 'replaces', consequence: 'The last instances are destroyed.' },
};

const THAWED = cannotJudge('Terraform stops ignoring it, and applies what has changed meanwhile. Read the plan.');
/** What a frozen guard holds is only in the state, and a wrong guess would cost the GPUs. */
const THAWED_GUARD: Judgement = {
  effect: 'replaces',
  consequence:
    'A frozen setting, such as one in firstBootOnly, counts again. If it has ever changed, this is replaced.',
};

const TERRAFORM_DATA: ResourceChanges = { attributes: { triggers_replace: REPLACES, input: HARMLESS } };

function own<T>(record: Record<string, T> | undefined, key: unknown): T | undefined {
  return record && Object.hasOwn(record, String(key)) ? record[String(key)] : undefined;
}

function manifestFacts({ attributes: { yaml_body: manifest } }: Block): ResourceChanges | undefined {
  return isJsonObject(manifest) ? own(MANIFEST_CHANGES, manifest.kind) : undefined;
}

/** What is lost when the resource is destroyed. */
export function holdingsOf(block: Block): string | undefined {
  return (manifestFacts(block) ?? own(CHANGES, block.type))?.holds;
}

/** The table's entry for the longest start of the path. */
function entryFor(block: Block, fullPath: readonly string[]): { entry?: AttributeChange; isExact: boolean } {
  if (fullPath[0] === 'count') return { entry: COUNT, isExact: true };
  const inManifest = fullPath[0] === 'yaml_body';
  const path = inManifest ? fullPath.slice(1) : fullPath;
  const facts = inManifest
    ? manifestFacts(block)
    : block.type === 'terraform_data'
      ? TERRAFORM_DATA
      : own(CHANGES, block.type);
  for (let length = path.length; length > 0; length--) {
    const entry = own(facts?.attributes, path.slice(0, length).join('.'));
    if (entry) return { entry, isExact: length === path.length };
  }
  return { isExact: false };
}

/** A number, or a Kubernetes quantity such as `10Gi`. */
function amountOf(value: unknown): number | undefined {
  const [, digits, prefix, binary] = QUANTITY.exec(String(value)) ?? [];
  return digits
    ? Number(digits) * (binary ? 1024 : 1000) ** (prefix ? 'KMGTP'.indexOf(prefix.toUpperCase()) + 1 : 0)
    : undefined;
}

function outcomeOf(block: Block, { path, before, after, cause, isThawed }: Difference): Judgement {
  if (isThawed) return block.type === 'terraform_data' && path[0] !== 'input' ? THAWED_GUARD : THAWED;
  const meta = own(META_ARGUMENTS, path[0]);
  if (meta) return meta;
  const { entry, isExact } = entryFor(block, path);
  if (path[0] === 'yaml_body' && String(block.attributes.force_new) === 'true')
    return entry?.effect === 'replaces' ? entry : REPLACES;
  if (!entry) return NOT_LISTED;
  if (path[0] === 'yaml_body' && entry.guard) {
    return {
      effect: 'ignored',
      consequence: 'Kubernetes does not make this change in place, and nothing replaces the object.',
    };
  }
  if (cause) return entry;
  if (isExact && after === undefined && entry.whenOmitted) return entry.whenOmitted;
  if (isExact && isEmpty(after) && entry.whenRemoved) return entry.whenRemoved;
  if (!entry.whenLower || (!isExact && before === undefined)) return entry;

  const [old, now] = [before, after].map((value) => (value === undefined ? entry.unset : amountOf(value)));
  if (old !== undefined && now !== undefined) return now < old ? entry.whenLower : entry;
  if (isDestructive(entry)) return entry;
  return cannotJudge(`Its value is not known here. If it goes down: ${entry.whenLower.consequence}`);
}

function findingOf(
  { path, attribute, before, after, cause, isThawed }: Difference,
  { effect, consequence }: Judgement,
): Finding {
  const name = attribute.replace(/^yaml_body\./, '');
  if (isThawed) return { effect, attribute: name, consequence };
  if (cause)
    return { effect, attribute: name, consequence: `It refers to ${cause}, which is replaced. ${consequence}` };
  const isPlain = (value: unknown): boolean => typeof value !== 'object' && !String(value).includes('${');
  const isShown = SHOWN.has(path.join('.').replace(/^yaml_body\./, '')) && isPlain(before) && isPlain(after);
  const values = isShown ? { before: String(before ?? '(none)'), after: String(after ?? '(none)') } : {};
  return { effect, attribute: name, ...values, consequence };
}

function ignoredIn({ lifecycle }: Block): string[] {
  return [lifecycle.ignore_changes ?? []].flat().map((item) => String(item).replace(/\["(.*?)"\]/g, '.$1'));
}

/** What has left `ignore_changes`. */
export function thawed(former: Block, block: Block): Difference[] {
  const still = new Set(ignoredIn(block));
  return ignoredIn(former)
    .filter((name) => !still.has(name) && !still.has('all'))
    .map((name) => ({ path: name.split('.'), attribute: name, isThawed: true }));
}

function isIgnored(block: Block, { path, attribute }: Difference): boolean {
  if (own(META_ARGUMENTS, path[0]) || path[0] === 'count') return false;
  return ignoredIn(block).some(
    (name) => name === 'all' || [attribute, path.join('.')].some((text) => `${text}.`.startsWith(`${name}.`)),
  );
}

/** What a difference does to a resource that nothing else replaces. */
export function judge(block: Block, difference: Difference): Finding {
  const ignored: Judgement = {
    effect: 'ignored',
    consequence: 'Terraform is told to ignore it, so the live value stays.',
  };
  return findingOf(difference, isIgnored(block, difference) ? ignored : outcomeOf(block, difference));
}

/** A difference in the `triggers_replace` of a guard, told as one in the resource that the guard replaces. */
export function judgeGuarded(block: Block, difference: Difference): Finding {
  if (difference.isThawed) return THAWED_GUARD;
  const [, key = 'triggers_replace', ...rest] = difference.path;
  const path = [...(isJsonObject(block.attributes.yaml_body) ? ['yaml_body'] : []), ...key.split('.'), ...rest];
  const attribute = difference.attribute.replace(/^triggers_replace\./, '');
  const { entry } = entryFor(block, path);
  return findingOf({ ...difference, path, attribute }, entry?.effect === 'replaces' ? entry : REPLACES);
}
