import { AttributeChange, ChangeTable, HARMLESS, IGNORED, Outcome, REPLACES, each } from './types';

const STAYS_SET: Outcome = { effect: 'ignored', consequence: 'The provider never sends the removal, so it stays.' };
/** For an attribute whose live value the provider keeps once it is left out. */
const kept = (outcome: Outcome): AttributeChange => ({ ...outcome, whenOmitted: STAYS_SET });

const CANNOT_SHRINK: Outcome = { effect: 'ignored', consequence: 'A volume cannot shrink: the apply fails.' };
const NEW_POD: Outcome = {
  effect: 'replaces',
  consequence: 'The pod is deleted before a new one is sought, which gets a new id and new URLs.',
};
const POD_RESET: Outcome = {
  effect: 'loses-data',
  consequence:
    'The pod restarts and its container disk is erased, although the plan says in-place. Its volume is kept, and ' +
    'its public TCP ports change.',
};
const NEW_RELEASE: Outcome = {
  effect: 'restarts',
  consequence: 'Workers are replaced as they finish their requests, and load the model again.',
};
const NEW_ENDPOINT: Outcome = {
  effect: 'replaces',
  consequence: 'The endpoint is deleted and created again, with a new id and new URLs.',
};
const NOT_COPIED: Outcome = {
  effect: 'ignored',
  consequence: 'Only the template changes. Pods keep their copy, and so do endpoints until their next update.',
};

export const RUNPOD_CHANGES: ChangeTable = {
  runpod_network_volume: {
    holds: 'the files on the volume',
    attributes: {
      name: HARMLESS,
      size: { effect: 'harmless', consequence: 'The volume grows.', whenLower: CANNOT_SHRINK },
      data_center: { effect: 'replaces', consequence: 'A volume cannot move: the new one is empty.' },
      type: kept({ effect: 'replaces', consequence: 'A volume cannot change its tier: the new one is empty.' }),
    },
  },
  runpod_pod: {
    holds: 'its container disk, any pod volume, and GPUs that may not be had again',
    attributes: {
      ...each(['gpu_type_id', 'cpu_type_id', 'vcpu_count'], NEW_POD),
      ...each(['gpu_count', 'cloud', 'network_volumes', 'global_volumes', 'persistent_volume'], kept(NEW_POD)),
      // An import cannot read these back, so the provider would replace an adopted pod for them.
      ...each(
        [
          'allowed_cuda_versions',
          'min_cuda_version',
          'min_ram_per_gpu',
          'min_vcpu_count_per_gpu',
          'start_jupyter',
          'start_ssh',
        ],
        { ...NEW_POD, guard: 'Guard' },
      ),
      template_id: { ...kept(NEW_POD), guard: 'Guard' },
      data_center_ids: { ...NEW_POD, guard: 'PlacementGuard' },
      // Every update sends all container settings again, so a new name counts too.
      ...each(['name', 'network_volumes.path', 'global_volumes.path', 'persistent_volume.path'], POD_RESET),
      ...each(['image', 'args', 'env', 'ports', 'disk', 'registry', 'global_networking'], kept(POD_RESET)),
      'persistent_volume.size': { ...POD_RESET, whenLower: CANNOT_SHRINK },
      desired_state: {
        effect: 'loses-data',
        consequence:
          'The pod is updated, then stopped or started, which erases its container disk. A stopped pod may not ' +
          'get its GPU back.',
      },
    },
  },
  runpod_registry: {
    attributes: { name: REPLACES, ...each(['username', 'password'], { ...REPLACES, guard: 'Guard' }) },
  },
  runpod_serverless_endpoint: {
    holds: 'the jobs in its queue',
    attributes: {
      endpoint_type: NEW_ENDPOINT,
      ...each(['gpu_pools', 'cpu'], { ...NEW_RELEASE, whenRemoved: NEW_ENDPOINT }),
      ...each(['image', 'template_id', 'env', 'ports', 'disk', 'registry'], kept(NEW_RELEASE)),
      ...each(['gpu_count', 'excluded_types', 'allowed_cuda_versions', 'min_cuda_version'], kept(NEW_RELEASE)),
      ...each(['data_center_ids', 'network_volumes', 'global_volumes'], kept(NEW_RELEASE)),
      ...each(['name', 'scaling_type', 'scaling_value'], HARMLESS),
      ...each(['workers_min', 'workers_max', 'idle_timeout', 'timeout', 'flashboot'], kept(HARMLESS)),
      ...each(['compute_type', 'gpu_type_priority', 'cpu_flavor_priority'], IGNORED),
    },
  },
  runpod_template: {
    attributes: {
      ...each(['args', 'registry'], { ...NOT_COPIED, guard: 'Guard' }),
      ...each(['docker_entrypoint', 'env', 'ports', 'persistent_volume', 'allowed_cuda_versions'], NOT_COPIED),
      ...each(['start_ssh', 'start_jupyter'], NOT_COPIED),
      ...each(['image', 'disk'], {
        effect: 'harmless',
        consequence: 'Only the template changes. A pod or an endpoint changes when its own value does.',
      }),
      ...each(['name', 'category', 'public', 'serverless', 'readme'], HARMLESS),
    },
  },
};

export const NULL_CHANGES: ChangeTable = {
  null_resource: {
    attributes: {
      triggers: { effect: 'replaces', consequence: 'Its provisioners, such as a readiness check, run again.' },
    },
  },
};
