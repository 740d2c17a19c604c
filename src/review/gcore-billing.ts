import { Product } from '../catalog/offer';
import { Place } from '../catalog/offer-list';
import { Billing, Charge, Gap, eachBlock, exactly, named } from './charges';
import { Attributes, UNKNOWN } from './terraform-values';

const vendor = 'gcore';
const REGION = ['region_id', 'region_name'];

type Scale = Pick<Charge, 'place' | 'least' | 'most' | 'part'>;

function placeOf(block: Attributes): Place {
  const regionId = block.number('region_id');
  if (typeof regionId === 'number') return { regionId };
  const region = block.referenced('region_id', 'data.gcore_region')?.text('name') ?? block.text('region_name');
  return typeof region === 'string' ? { region } : {};
}

function machines(products: Product[], block: Attributes, flavor: string, scale: Scale): Charge {
  return { vendor, products, names: named(block.text(flavor)), ...scale };
}

function storage(kind: string, block: Attributes, typeName: string, sizeName: string, scale: Scale): Charge | Gap {
  const type = block.text(typeName);
  const amount = block.number(sizeName);
  if (type === undefined || amount === undefined) {
    return { part: scale.part ?? kind, reason: `It does not set both ${typeName} and ${sizeName}.` };
  }
  return {
    vendor,
    products: [Product.STORAGE],
    names: named(type, `${kind}-`),
    size: { amount, unit: 'GiB' },
    ...scale,
  };
}

function onePlaced(resource: Attributes): Scale {
  return { place: placeOf(resource), ...exactly(1) };
}

function pool(place: Place, block: Attributes): (Charge | Gap)[] {
  const least = block.number('min_node_count') ?? UNKNOWN;
  const name = block.text('name');
  const part = typeof name === 'string' ? `group ${name}` : 'group';
  const scale: Scale = { place, least, most: block.number('max_node_count') ?? least, part };
  const nodes = machines([Product.KUBERNETES, Product.BARE_METAL, Product.VM], block, 'flavor_id', scale);
  if (!block.isSet('boot_volume_size')) return [nodes];
  return [nodes, storage('volume', block, 'boot_volume_type', 'boot_volume_size', scale)];
}

const instance: Billing = {
  attributes: [...REGION, 'flavor_id'],
  charges: (resource) => [machines([Product.VM], resource, 'flavor_id', onePlaced(resource))],
};

/** By resource type of `g-core/gcore` 0.34. */
export const GCORE_BILLING: Record<string, Billing> = {
  gcore_ai_cluster: {
    attributes: [...REGION, 'flavor', 'instances_count', 'volume'],
    charges(resource) {
      const scale = { place: placeOf(resource), ...exactly(resource.number('instances_count') ?? 1) };
      return [
        machines([Product.BARE_METAL, Product.VM], resource, 'flavor', scale),
        ...eachBlock(resource, 'volume', (volume) =>
          volume.isSet('volume_id') ? [] : [storage('volume', volume, 'volume_type', 'size', scale)],
        ),
      ];
    },
  },
  gcore_gpu_virtual_cluster: {
    attributes: [...REGION, 'flavor', 'servers_count', 'servers_settings'],
    charges(resource) {
      const scale: Scale = { place: placeOf(resource), ...exactly(resource.number('servers_count') ?? UNKNOWN) };
      return [
        machines([Product.VM], resource, 'flavor', scale),
        ...eachBlock(resource, 'servers_settings', (settings) =>
          eachBlock(settings, 'volume', (volume) => [storage('volume', volume, 'type', 'size', scale)]),
        ),
      ];
    },
  },
  gcore_k8sv2: {
    attributes: [...REGION, 'pool'],
    charges: (resource) => eachBlock(resource, 'pool', (block) => pool(placeOf(resource), block)),
  },
  gcore_inference_deployment: {
    attributes: ['flavor_name', 'containers'],
    charges: (resource) =>
      eachBlock(resource, 'containers', (region) => [
        machines([Product.INFERENCE], resource, 'flavor_name', {
          place: placeOf(region),
          least: region.number('scale_min') ?? UNKNOWN,
          most: region.number('scale_max') ?? UNKNOWN,
        }),
      ]),
  },
  gcore_instance: instance,
  gcore_instancev2: instance,
  gcore_baremetal: {
    attributes: instance.attributes,
    charges: (resource) => [machines([Product.BARE_METAL], resource, 'flavor_id', onePlaced(resource))],
  },
  gcore_volume: {
    attributes: [...REGION, 'type_name', 'size'],
    charges: (resource) => [storage('volume', resource, 'type_name', 'size', onePlaced(resource))],
  },
  gcore_file_share: {
    attributes: [...REGION, 'type_name', 'size'],
    charges: (resource) => [storage('file-share', resource, 'type_name', 'size', onePlaced(resource))],
  },
};
