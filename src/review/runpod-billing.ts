import { Product } from '../catalog/offer';
import { Place } from '../catalog/offer-list';
import { Billing, Charge, Gap, eachBlock, exactly, named } from './charges';
import { Attributes, UNKNOWN, Unknown } from './terraform-values';

const vendor = 'runpod';
const FIRST_TIER_GB = 1000;
/** What the API applies when the attribute is left out. */
const DEFAULT_WORKERS_MAX = 3;

type Scale = Pick<Charge, 'place' | 'least' | 'most'>;

function placeOf(resource: Attributes): Place {
  const ids = resource.texts('data_center_ids');
  return ids !== UNKNOWN && ids.length === 1 ? { region: ids[0] } : {};
}

function storage(names: string[] | Unknown, amount: number | Unknown, scale: Scale): Charge {
  return { vendor, products: [Product.STORAGE], names, size: { amount, unit: 'GB' }, ...scale };
}

function containerDisk(resource: Attributes, scale: Scale): Charge | Gap {
  const size = resource.number('disk') ?? resource.referenced('template_id', 'runpod_template')?.number('disk');
  return size === undefined && scale.most !== 0
    ? { part: 'container-disk', reason: 'It does not set disk, and Runpod documents no default.' }
    : storage(['container-disk'], size ?? 0, scale);
}

function gpus(resource: Attributes, names: string[] | Unknown): Pick<Charge, 'names' | 'size'> {
  return { names, size: { amount: resource.number('gpu_count') ?? 1, unit: 'GPU' } };
}

function cpus(block: Attributes): Pick<Charge, 'names' | 'size'> {
  const amount = block.number('vcpu_count') ?? UNKNOWN;
  return { names: named(block.text('cpu_type_id')), size: { amount, unit: 'vCPU' } };
}

function pod(resource: Attributes): (Charge | Gap)[] {
  const place = placeOf(resource);
  const state = resource.text('desired_state');
  const [mayStop, mayRun] = [state === 'EXITED' || state === UNKNOWN, state !== 'EXITED'];
  const running = { place, least: mayStop ? 0 : 1, most: mayRun ? 1 : 0 };
  const hardware = resource.isSet('cpu_type_id') ? cpus(resource) : gpus(resource, named(resource.text('gpu_type_id')));
  const cloud = resource.text('cloud');
  const volumeNames = [...(mayRun ? ['volume-disk'] : []), ...(mayStop ? ['volume-disk-stopped'] : [])];
  const template = resource.referenced('template_id', 'runpod_template');
  const mountsOwn = resource.isSet('persistent_volume') || resource.isSet('network_volumes');
  const hidesVolume = resource.isSet('template_id') && !template && !mountsOwn && !resource.isSet('cpu_type_id');
  return [
    cloud === UNKNOWN
      ? { part: 'pod', reason: 'Its cloud is known only at apply.' }
      : { vendor, products: [Product.POD], community: cloud === 'COMMUNITY', ...hardware, ...running },
    containerDisk(resource, running),
    ...(hidesVolume ? [{ part: 'volume-disk', reason: 'Its template, which is not in this stack, may add one.' }] : []),
    ...eachBlock(mountsOwn ? resource : (template ?? resource), 'persistent_volume', (volume) => [
      storage(volumeNames, volume.number('size') ?? UNKNOWN, { place, ...exactly(1) }),
    ]),
  ];
}

function endpoint(resource: Attributes): (Charge | Gap)[] {
  const least = resource.number('workers_min') ?? 0;
  const scale: Scale = { place: placeOf(resource), least, most: resource.number('workers_max') ?? DEFAULT_WORKERS_MAX };
  const workers = { vendor, products: [Product.SERVERLESS], ...scale };
  const disk = containerDisk(resource, scale);
  const cpu = resource.blocks('cpu');
  if (cpu === UNKNOWN || cpu.length > 1) {
    return [{ part: 'workers', reason: 'Only one kind of CPU worker, known at synthesis, can be priced.' }, disk];
  }
  return [{ ...workers, ...(cpu.length > 0 ? cpus(cpu[0]) : gpus(resource, resource.texts('gpu_pools'))) }, disk];
}

function networkVolume(resource: Attributes): Charge[] {
  const type = resource.text('type') ?? 'STANDARD';
  const region = resource.text('data_center');
  const size = resource.number('size') ?? UNKNOWN;
  const one = { place: typeof region === 'string' ? { region } : {}, ...exactly(1) };
  if (type !== 'STANDARD') return [storage(type === UNKNOWN ? type : ['network-volume-high-performance'], size, one)];
  if (size === UNKNOWN || size <= FIRST_TIER_GB) return [storage(['network-volume'], size, one)];
  return [
    storage(['network-volume'], FIRST_TIER_GB, one),
    storage(['network-volume-beyond-1tb'], size - FIRST_TIER_GB, one),
  ];
}

const MACHINE = ['data_center_ids', 'gpu_count', 'disk', 'template_id'];
const POD = ['gpu_type_id', 'cpu_type_id', 'vcpu_count', 'cloud', 'desired_state'];

/** By resource type of `runpod/runpod` 2. */
export const RUNPOD_BILLING: Record<string, Billing> = {
  runpod_pod: { attributes: [...MACHINE, ...POD, 'persistent_volume', 'network_volumes'], charges: pod },
  runpod_serverless_endpoint: {
    attributes: [...MACHINE, 'gpu_pools', 'cpu', 'workers_min', 'workers_max'],
    charges: endpoint,
  },
  runpod_network_volume: { attributes: ['type', 'size', 'data_center'], charges: networkVolume },
  runpod_template: { attributes: ['disk', 'persistent_volume'], charges: () => [] },
};
