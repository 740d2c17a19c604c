import { Billing } from './charges';
import { GCORE_BILLING } from './gcore-billing';
import { KUBERNETES_BILLING } from './kubernetes-billing';
import { RUNPOD_BILLING } from './runpod-billing';

export const BILLING: ReadonlyMap<string, Billing> = new Map(
  Object.entries({ ...GCORE_BILLING, ...KUBERNETES_BILLING, ...RUNPOD_BILLING }),
);

/** Exists only in Terraform's state or on the machine that runs it. */
const BOOKKEEPING = /^(terraform_data$|null_|random_|time_|tls_|local_)/;

/** Machines and provisioned storage whose price no offer can describe, by the endings that providers give them. */
const MACHINES_AND_DISKS = new RegExp(
  '_(instance|instance_group_manager|autoscaling_group|fleet|fleet_request|server|virtual_machine|scale_set|droplet|' +
    'cluster|k8s|k8s_pool|node_group|node_pool|inference_deployment|sagemaker_endpoint|' +
    'volume|disk|file_share|lustre_file_system|persistent_volume_claim(_v1)?)$',
);

/** Named like the above, but billed by use. */
const BILLED_BY_USE = new Set(['runpod_global_volume', 'aws_ecs_cluster']);

/** How the estimate treats a resource type that has no entry in `BILLING`. */
export function kindOf(type: string): 'bookkeeping' | 'unknown' | 'not-estimated' {
  if (BOOKKEEPING.test(type)) return 'bookkeeping';
  return MACHINES_AND_DISKS.test(type) && !BILLED_BY_USE.has(type) ? 'unknown' : 'not-estimated';
}
