import { TerraformProvider } from 'cdktf';
import { Construct } from 'constructs';
import { instance, isKnown } from '../core/checks';
import { mistake } from '../core/errors';
import { Project, ProjectResourceProps } from './project';
import { Region, RegionalResourceProps } from './region';

export interface ProjectPlacement {
  readonly provider?: TerraformProvider;
  readonly projectId: number;
}

export interface RegionalPlacement extends ProjectPlacement {
  readonly regionId: number;
}

const places = new WeakMap<object, { project: Project; region?: Region }>();

/** The attributes that put a binding in the construct's project. */
export function inProject(construct: Construct, props: ProjectResourceProps): ProjectPlacement {
  const project = instance(construct, 'project', props.project, Project, 'gcore.Project.fromId(1234)');
  places.set(construct, { project });
  return { provider: props.provider, projectId: project.idIn(construct, props.provider) };
}

export function checkRegion(construct: Construct, prop: string, region: Region): Region {
  return instance(construct, prop, region, Region, "gcore.Region.fromName('London-2')");
}

/** The attributes that put a binding in the construct's project and region. */
export function inRegion(construct: Construct, props: RegionalResourceProps): RegionalPlacement {
  const placement = inProject(construct, props);
  const region = checkRegion(construct, 'region', props.region);
  places.set(construct, { project: props.project, region });
  return { ...placement, regionId: region.idIn(construct, props.provider) };
}

function surelyDiffer(a: Project | Region | undefined, b: Project | Region | undefined): boolean {
  return (['id', 'name'] as const).some((key) => {
    const values = [a?.[key], b?.[key]];
    return values.every((value) => value !== undefined && isKnown(value)) && values[0] !== values[1];
  });
}

/** Refuses a part, such as a network or a key, that one of our constructs made in another project or region. */
export function checkSamePlace(construct: Construct, prop: string, part: object): void {
  if (typeof part !== 'object') {
    throw mistake(
      construct,
      `${prop} must be a construct, or what its fromName() or fromId() returns, not a name or id.`,
    );
  }
  const [ours, theirs] = [places.get(construct), places.get(part)];
  for (const kind of ['project', 'region'] as const) {
    const [here, there] = [ours?.[kind], theirs?.[kind]];
    if (!surelyDiffer(here, there)) continue;
    throw mistake(
      construct,
      `${prop} is in ${kind} ${there?.name ?? there?.id}, but this construct is in ${here?.name ?? here?.id}. ` +
        `Put both in one ${kind}.`,
    );
  }
}
