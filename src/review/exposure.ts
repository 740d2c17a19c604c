import * as ipaddr from 'ipaddr.js';
import { GCORE_BARE_METAL_FLAVORS } from '../catalog/gcore-flavors';
import { isWholeInternet } from '../core/cidr';
import { JsonObject } from '../core/json-file';
import { ComparableValues } from './comparable-values';
import { SynthesisedApp, objectAt, objectsIn } from './synthesised-app';

export interface Exposure {
  readonly stack: string;
  readonly address: string;
  readonly path: string;
  readonly description: string;
}

const isTrue = (value: unknown): boolean => String(value) === 'true';
const isExpression = (value: unknown): boolean => String(value).includes('${');

function sourceOf({ remote_ip_prefix: range, remote_group_id: group }: JsonObject): string | undefined {
  if (!range) return group ? undefined : 'everyone';
  if (isExpression(range)) return 'addresses that are given at apply';
  const text = String(range);
  if (isWholeInternet(text)) return 'everyone';
  const [address] = text.split('/');
  const isInternal =
    ipaddr.isValid(address) &&
    ['private', 'uniqueLocal', 'carrierGradeNat', 'loopback'].includes(ipaddr.parse(address).range());
  return isInternal ? undefined : text;
}

function firewallRules({ security_group_rules: rules }: JsonObject): string[] {
  if (typeof rules === 'string') return ['Its firewall rules are made at apply.'];
  return objectsIn(rules)
    .filter((rule) => rule.direction !== 'egress' && sourceOf(rule))
    .map((rule) => {
      const { protocol, port_range_min: first, port_range_max: last } = rule;
      // The provider opens every port unless both ends are set and above 0.
      const hasPorts = [first, last].every((port) => port && port !== '0');
      const ports = isExpression(`${first}${last}`)
        ? 'ports that are given at apply'
        : first === last
          ? `port ${first}`
          : `ports ${first} to ${last}`;
      const traffic = protocol === 'any' ? 'all traffic' : hasPorts ? `${protocol} on ${ports}` : `all ${protocol}`;
      return `Admits ${traffic} from ${sourceOf(rule)}.`;
    });
}

function hasPublicInterface(attributes: JsonObject): boolean {
  return objectsIn(attributes.interface).some(
    (port) => port.type === 'external' || port.existing_fip_id || port.fip_source || port.floating_ip,
  );
}

function publicMachine(attributes: JsonObject): string[] {
  return hasPublicInterface(attributes) ? ['Has a public address.'] : [];
}

function publicCluster(attributes: JsonObject): string[] {
  if (!hasPublicInterface(attributes)) return [];
  const firewall = GCORE_BARE_METAL_FLAVORS.find(({ name }) => name === attributes.flavor)?.cloudFirewall;
  const filter = firewall
    ? 'behind its security groups'
    : firewall === false
      ? 'with every port open: the flavor has no cloud firewall'
      : 'and the flavor may have no cloud firewall';
  return [`Each node has a public address, ${filter}.`];
}

function podPorts({ ports, template_id: template }: JsonObject): string[] {
  if (ports === undefined) return template ? ["Has its template's ports, which are public."] : [];
  return [ports].flat().map((port) => {
    if (isExpression(port)) return 'Has a public port that is given at apply.';
    return `Port ${port} is public. Runpod checks no login on it, so the container must.`;
  });
}

function kubernetesObject({ yaml_body: manifest }: JsonObject): string[] {
  const { kind } = objectAt(manifest);
  const { type } = objectAt(manifest, 'spec');
  if (kind === 'Service' && (type === 'LoadBalancer' || type === 'NodePort')) return [`Is a Service of type ${type}.`];
  return kind === 'Ingress' || kind === 'Gateway' ? [`Is a Kubernetes ${kind}.`] : [];
}

const EXPOSURES = new Map<string, (attributes: JsonObject) => string[]>(
  Object.entries({
    gcore_ai_cluster: publicCluster,
    gcore_baremetal: publicMachine,
    gcore_gpu_virtual_cluster: (attributes: JsonObject) => publicMachine(objectAt(attributes, 'servers_settings')),
    gcore_instance: publicMachine,
    gcore_instancev2: publicMachine,
    gcore_securitygroup: firewallRules,
    gcore_inference_deployment: ({ auth_enabled: auth }: JsonObject) => [
      isTrue(auth)
        ? 'Has a public address, which asks for a Gcore API key.'
        : 'Has a public address that anyone can call, unless the container or keys attached by hand check callers.',
    ],
    gcore_k8sv2: (attributes: JsonObject) => [
      'Its Kubernetes API is reached over the internet, with a certificate or token.',
      ...objectsIn(attributes.pool)
        .filter((pool) => isTrue(pool.is_public_ipv4))
        .map((pool) => `Each node of group ${pool.name} has a public address.`),
      ...firewallRules(attributes),
    ],
    kubectl_manifest: kubernetesObject,
    runpod_pod: podPorts,
    runpod_serverless_endpoint: () => ['Has a public address, which asks for a Runpod API key.'],
  }),
);

/** What the internet can reach, among Gcore, Runpod and `kubectl_manifest` resources. */
export function exposures(app: SynthesisedApp): Exposure[] {
  const values = new ComparableValues(app);
  return [...app.values()].flatMap(({ blocks }) =>
    [...blocks.values()].flatMap(({ stack, type, address, path, attributes }) =>
      (EXPOSURES.get(type)?.(values.of(stack, attributes) as JsonObject) ?? []).map((description) => ({
        stack,
        address,
        path,
        description,
      })),
    ),
  );
}
