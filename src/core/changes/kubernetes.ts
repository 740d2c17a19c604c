import { AttributeChange, ChangeTable, HARMLESS, IGNORED, Outcome, REPLACES, ResourceChanges, each } from './types';

const RECREATES_GROUP: Outcome = {
  effect: 'loses-data',
  consequence:
    "The node group is deleted with its pods and local disks, then created again, although the plan says in-place. If it is the cluster's only group, the apply fails.",
};
const REMOVES_NODES: Outcome = {
  effect: 'loses-data',
  consequence: 'Nodes above the new maximum are removed, with their pods and local disks.',
};
const UPGRADES_RELEASE: Outcome = { effect: 'restarts', consequence: "The release's changed pods restart." };

export const KUBERNETES_CHANGES: ChangeTable = {
  gcore_k8sv2: {
    holds: 'everything in the cluster, including the record of which jobs have run, and GPUs that may not be had again',
    attributes: {
      ...each(['project_id', 'region_id'], { ...IGNORED, guard: 'Guard' }),
      ...each(['project_name', 'region_name'], IGNORED),
      ...each(['name', 'keypair', 'fixed_network', 'fixed_subnet', 'is_ipv6', 'csi', 'cni.provider'], REPLACES),
      ...each(['pods_ip_pool', 'pods_ipv6_pool', 'services_ip_pool', 'services_ipv6_pool'], REPLACES),
      ...each(['cni.cilium.mask_size', 'cni.cilium.mask_size_v6'], REPLACES),
      ...each(['cni.cilium', 'authentication', 'autoscaler_config', 'ddos_profile', 'timeouts'], HARMLESS),
      security_group_rules: {
        effect: 'restarts',
        consequence: 'All rules are deleted and added again, without their remote groups, which widens them.',
      },
      version: { effect: 'restarts', consequence: 'Every node is replaced in turn, which ends the pods on it.' },
      // Pools are matched by name, so `pool` itself stands for one that is added or removed.
      pool: {
        effect: 'harmless',
        consequence: 'A node group is added, and bills at least one node until it is removed.',
        whenRemoved: { effect: 'loses-data', consequence: 'The node group is deleted with its pods and local disks.' },
      },
      ...each(['pool.flavor_id', 'pool.boot_volume_type', 'pool.boot_volume_size'], RECREATES_GROUP),
      ...each(['pool.is_public_ipv4', 'pool.servergroup_policy'], RECREATES_GROUP),
      ...each(['pool.crio_config', 'pool.kubelet_config'], RECREATES_GROUP),
      ...each(['pool.min_node_count', 'pool.auto_healing_enabled', 'pool.labels', 'pool.taints'], HARMLESS),
      'pool.max_node_count': { ...HARMLESS, whenLower: REMOVES_NODES },
    },
  },
  helm_release: {
    attributes: {
      ...each(['name', 'namespace'], REPLACES),
      ...each(['chart', 'repository', 'version', 'values', 'set', 'set_list', 'set_sensitive'], UPGRADES_RELEASE),
      ...each(['create_namespace', 'wait', 'timeout', 'atomic'], HARMLESS),
    },
  },
  // What a change of `yaml_body` does is in MANIFEST_CHANGES.
  kubectl_manifest: {
    attributes: {
      override_namespace: REPLACES,
      ...each(['apply_only', 'delete_cascade', 'field_manager', 'force_conflicts', 'force_new'], HARMLESS),
      ...each(['ignore_fields', 'sensitive_fields', 'server_side_apply', 'validate_schema'], HARMLESS),
      ...each(['timeouts', 'wait', 'wait_for', 'wait_for_rollout'], HARMLESS),
    },
  },
};

const RERUN: Outcome = {
  effect: 'replaces',
  consequence: 'The job is deleted with its pods and logs, and runs again from the start.',
};
const RERUNS: AttributeChange = { ...RERUN, guard: 'Guard' };
const IMMUTABLE: AttributeChange = { ...REPLACES, guard: 'Guard' };

function kind(attributes: ResourceChanges['attributes'], renamed: Outcome = REPLACES): ResourceChanges {
  return {
    attributes: {
      ...each(['apiVersion', 'kind', 'metadata.name', 'metadata.namespace'], renamed),
      ...each(['metadata.labels', 'metadata.annotations'], HARMLESS),
      ...attributes,
    },
  };
}

/** `policy` is where the kind keeps its limits, and `fixed` are the paths that only a new run can change. */
function job(policy: string, fixed: readonly string[]): ResourceChanges {
  return kind(
    {
      ...each(fixed, RERUNS),
      [policy]: HARMLESS,
      [`${policy}.suspend`]: {
        effect: 'restarts',
        consequence:
          'Suspending deletes the running pods, and resuming starts new ones. A finished job stays finished.',
      },
      [`${policy}.activeDeadlineSeconds`]: {
        ...HARMLESS,
        unset: Infinity,
        whenLower: {
          effect: 'loses-data',
          consequence: 'A job that has already run for longer fails at once, with the work that it has not saved.',
        },
      },
      [`${policy}.ttlSecondsAfterFinished`]: {
        effect: 'restarts',
        consequence: 'The finished job is deleted after this time, and every apply after that runs it again.',
        whenRemoved: HARMLESS,
      },
    },
    RERUN,
  );
}

/** The CRDs refuse another queue. */
function kubeflowJob(pods: readonly string[]): ResourceChanges {
  return job('spec.runPolicy', [...pods, 'spec.runPolicy.schedulingPolicy.queue']);
}

/**
 * What a change inside a `kubectl_manifest` does, by the object's kind and the dotted path in the object.
 * Kubernetes refuses to update a guarded path, or leaves the pods as they are, so the guard replaces the object.
 */
export const MANIFEST_CHANGES: ChangeTable = {
  Job: job('spec', ['spec.template', 'spec.completionMode', 'spec.completions', 'spec.parallelism']),
  PyTorchJob: kubeflowJob(['spec.pytorchReplicaSpecs', 'spec.nprocPerNode']),
  TFJob: kubeflowJob(['spec.tfReplicaSpecs']),
  XGBoostJob: kubeflowJob(['spec.xgbReplicaSpecs']),
  MPIJob: kubeflowJob(['spec.mpiReplicaSpecs', 'spec.slotsPerWorker']),
  MXJob: kubeflowJob(['spec.mxReplicaSpecs']),
  Deployment: kind({
    'spec.selector': IMMUTABLE,
    'spec.strategy': HARMLESS,
    'spec.template': {
      effect: 'restarts',
      consequence: 'The pod restarts. What is in memory or outside its volumes is lost.',
    },
    'spec.replicas': {
      ...HARMLESS,
      unset: 1,
      whenLower: { effect: 'restarts', consequence: 'The pod stops. Files on its volumes stay.' },
    },
  }),
  PersistentVolumeClaim: {
    holds: 'the files on the volume, unless an NFS export backs it',
    ...kind({
      ...each(['spec.accessModes', 'spec.storageClassName', 'spec.volumeName'], IMMUTABLE),
      'spec.resources': {
        effect: 'harmless',
        consequence: 'The volume grows, if its storage class allows that. It cannot shrink: the apply fails.',
        whenLower: { effect: 'ignored', consequence: 'A volume cannot shrink: the apply fails.' },
      },
    }),
  },
  PersistentVolume: kind({
    ...each(['spec.nfs', 'spec.claimRef', 'spec.accessModes'], IMMUTABLE),
    'spec.mountOptions': HARMLESS,
  }),
  Namespace: { holds: 'every job, secret and volume in the namespace', ...kind({}) },
  Secret: kind({ data: HARMLESS, type: REPLACES }),
  Service: kind({ spec: HARMLESS }),
  ResourceQuota: kind({ spec: HARMLESS }),
  ServiceAccount: kind({}),
  Role: kind({ rules: HARMLESS }),
  RoleBinding: kind({ subjects: HARMLESS }),
};
