import { Construct } from 'constructs';
import { Duration, Secret, Size, k8s } from 'cdktf-gpu';

export interface TeamTrainingProps {
  readonly cluster: k8s.ICluster;
  readonly namespace: k8s.INamespace;
  readonly nodeGroup: k8s.NodeGroup;
  readonly image: string;
  readonly gpus: number;
  /** Change it to train again. */
  readonly runId: string;
  /** For the checkpoints. On by default. */
  readonly deletionProtection?: boolean;
}

/** A company's own construct: a training job with its house rules, a checkpoint volume and a deadline. */
export class TeamTraining extends Construct {
  public readonly job: k8s.Job;

  constructor(scope: Construct, id: string, props: TeamTrainingProps) {
    super(scope, id);
    const { cluster, namespace, deletionProtection } = props;
    const volume = new k8s.Volume(this, 'Checkpoints', {
      cluster,
      namespace,
      deletionProtection,
      size: Size.gibibytes(200),
    });
    this.job = new k8s.Job(this, 'Job', {
      ...props,
      command: ['python', 'train.py', '--output', '/checkpoints'],
      secrets: { HF_TOKEN: Secret.fromVariable('hf_token') },
      volumes: [{ volume, path: '/checkpoints' }],
      deadline: Duration.days(3),
      retries: 2,
    });
  }
}
