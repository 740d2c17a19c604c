import { AttributeChange, ChangeTable, HARMLESS, IGNORED, Outcome, REPLACES, each } from './types';

const GUARDED: AttributeChange = { ...IGNORED, guard: 'Guard' };

/** Many resources neither move nor are replaced when these change. */
const PLACE_IGNORED = {
  ...each(['project_id', 'region_id'], GUARDED),
  ...each(['project_name', 'region_name'], IGNORED),
};
const PLACE_REPLACES = each(['project_id', 'region_id', 'project_name', 'region_name'], REPLACES);

const SKIPPED_ON_RESIZE = 'It is skipped, and planned again, when any cluster is resized in the same apply.';
const NEW_REPLICAS: Outcome = { effect: 'restarts', consequence: 'The replicas restart and load the model again.' };
const STAYS_SET: Outcome = { effect: 'ignored', consequence: 'The provider never sends the removal, so it stays.' };

export const GCORE_CHANGES: ChangeTable = {
  gcore_ai_cluster: {
    holds: "the nodes' local disks, and GPUs that may not be had again",
    attributes: {
      ...PLACE_IGNORED,
      ...each(['flavor', 'cluster_name'], GUARDED),
      image_id: {
        effect: 'loses-data',
        consequence: 'Every node is reinstalled and its local disks are erased, although the plan says in-place.',
        guard: 'Guard',
      },
      ...each(['keypair_name', 'username', 'password'], { ...IGNORED, guard: 'LoginGuard' }),
      user_data: { ...IGNORED, guard: 'UserDataGuard' },
      instances_count: {
        effect: 'harmless',
        consequence: 'Nodes are added, and the others keep running.',
        whenOmitted: { effect: 'ignored', consequence: 'The provider takes it for 0 nodes, so the apply fails.' },
        whenLower: {
          effect: 'loses-data',
          consequence: 'Gcore removes nodes of its own choice, with their local disks and running work.',
        },
      },
      interface: {
        effect: 'restarts',
        consequence: `Interfaces are attached and detached node by node, which cuts connections. ${SKIPPED_ON_RESIZE}`,
      },
      security_group: {
        effect: 'ignored',
        consequence: "The provider calls routes that Gcore's API no longer lists, so the apply may fail.",
        guard: 'FirewallGuard',
      },
      cluster_metadata: { effect: 'harmless', consequence: `${HARMLESS.consequence} ${SKIPPED_ON_RESIZE}` },
      cluster_status: { effect: 'restarts', consequence: 'The cluster is suspended or resumed.' },
    },
  },
  gcore_file_share: {
    holds: 'the files on the share',
    attributes: {
      ...PLACE_REPLACES,
      ...each(['name', 'tags', 'share_settings'], HARMLESS),
      type_name: REPLACES,
      protocol: IGNORED,
      network: GUARDED,
      access: { effect: 'restarts', consequence: 'All access rules are deleted and added again, so mounts may stall.' },
      size: {
        effect: 'harmless',
        consequence: 'The share grows. Unmount a standard share first.',
        whenLower: { effect: 'ignored', consequence: 'A share can only be extended, so expect the apply to fail.' },
      },
    },
  },
  gcore_inference_deployment: {
    attributes: {
      ...each(['name', 'project_id', 'project_name'], REPLACES),
      ...each(['image', 'flavor_name', 'listening_port', 'command', 'credentials_name'], NEW_REPLICAS),
      ...each(['liveness_probe', 'readiness_probe', 'startup_probe'], NEW_REPLICAS),
      ...each(['envs', 'logging'], { ...NEW_REPLICAS, whenRemoved: STAYS_SET }),
      ...each(['description', 'timeout', 'auth_enabled'], HARMLESS),
      containers: {
        ...HARMLESS,
        whenRemoved: { effect: 'restarts', consequence: 'The replicas in that region stop.' },
      },
      'containers.scale_max': {
        ...HARMLESS,
        whenLower: { effect: 'restarts', consequence: 'Replicas above the new maximum stop, even in mid-job.' },
      },
      'containers.region_id': { effect: 'restarts', consequence: 'Replicas start or stop in a region.' },
    },
  },
  gcore_inference_secret: {
    attributes: {
      ...each(['name', 'project_id', 'project_name'], REPLACES),
      ...each(['data_aws_access_key_id', 'data_aws_secret_access_key'], HARMLESS),
    },
  },
  gcore_registry_credential: {
    attributes: {
      ...each(['name', 'project_id', 'project_name'], REPLACES),
      ...each(['username', 'password'], HARMLESS),
      registry_url: { effect: 'ignored', consequence: "Gcore keeps a registry's address fixed.", guard: 'Guard' },
    },
  },
  gcore_keypair: { attributes: each(['sshkey_name', 'public_key', 'project_id', 'project_name'], REPLACES) },
  gcore_network: {
    attributes: {
      ...PLACE_IGNORED,
      ...each(['name', 'metadata_map'], HARMLESS),
      type: GUARDED,
      create_router: IGNORED,
    },
  },
  gcore_subnet: {
    attributes: {
      ...PLACE_IGNORED,
      ...each(['name', 'metadata_map', 'dns_nameservers', 'host_routes', 'enable_dhcp', 'gateway_ip'], HARMLESS),
      cidr: REPLACES,
      network_id: GUARDED,
      connect_to_network_router: IGNORED,
    },
  },
  gcore_router: {
    attributes: { ...PLACE_IGNORED, ...each(['name', 'routes', 'interfaces', 'external_gateway_info'], HARMLESS) },
  },
  gcore_securitygroup: {
    attributes: {
      ...PLACE_IGNORED,
      ...each(['security_group_rules', 'metadata_map'], HARMLESS),
      name: GUARDED,
      description: IGNORED,
    },
  },
  gcore_volume: {
    holds: 'the files on the volume',
    attributes: {
      ...PLACE_IGNORED,
      ...each(['name', 'type_name', 'metadata_map'], HARMLESS),
      ...each(['image_id', 'snapshot_id'], REPLACES),
      size: { ...HARMLESS, whenLower: { effect: 'ignored', consequence: 'A volume cannot shrink: the apply fails.' } },
    },
  },
  gcore_floatingip: { attributes: { ...PLACE_IGNORED, ...each(['port_id', 'fixed_ip_address', 'tags'], HARMLESS) } },
  gcore_instancev2: {
    attributes: {
      ...each(['project_id', 'region_id', 'project_name', 'region_name', 'keypair_name'], IGNORED),
      ...each(['name', 'metadata_map'], HARMLESS),
      flavor_id: { effect: 'restarts', consequence: 'The machine is resized and restarts.' },
      interface: { effect: 'restarts', consequence: 'Interfaces are attached and detached, which cuts connections.' },
      user_data: REPLACES,
    },
  },
};
