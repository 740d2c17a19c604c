import { readFileSync } from 'node:fs';
import Ajv2020 from 'ajv/dist/2020';
import addFormats from 'ajv-formats';
import { parse } from 'yaml';

const ID = 'spec';

/** Holds the requests and answers of a loopback API to a vendor's OpenAPI 3.1 file. Each check returns its faults. */
export class OpenApi {
  private readonly spec: any;
  private readonly ajv = new Ajv2020({ strict: false, validateSchema: false, logger: false });

  constructor(file: string) {
    const text = readFileSync(file, 'utf8');
    this.spec = file.endsWith('.json') ? JSON.parse(text) : parse(text, { maxAliasCount: -1 });
    addFormats(this.ajv);
    this.ajv.addSchema(this.spec, ID);
  }

  /** Checks the route, the path and query parameters, and the JSON body. */
  public requestFaults(method: string, url: string, body?: unknown): string[] {
    const { pathname, searchParams } = new URL(url, 'http://127.0.0.1');
    const route = this.route(method, pathname);
    if (!route) return [`${method} ${pathname} is not in the spec`];
    const declared = [route.at.slice(0, -1), route.at].flatMap((at) =>
      (this.get(at).parameters ?? []).map((_, index) => this.follow([...at, 'parameters', String(index)])),
    );
    const faults = [...searchParams.keys()]
      .filter((name) => !declared.some((at) => this.get(at).name === name))
      .map((name) => `has no parameter ${name}`);
    for (const at of declared) {
      const { name, in: place, required } = this.get(at);
      const text = place === 'path' ? route.values[name] : place === 'query' ? searchParams.get(name) : undefined;
      if (text === null && required) faults.push(`lacks the parameter ${name}`);
      if (typeof text !== 'string') continue;
      // A URL has only text, so any reading of it that the schema takes will do.
      const readings = [text, text.split(','), /^(\d+|true|false)$/.test(text) ? JSON.parse(text) : text];
      if (readings.every((value) => this.faults([...at, 'schema'], value).length > 0))
        faults.push(`${name} is ${text}`);
    }
    if (this.get(route.at).requestBody) faults.push(...this.contentFaults([...route.at, 'requestBody'], body));
    return faults.map((fault) => `${method} ${pathname}: request ${fault}`);
  }

  /** An error status that the spec does not describe passes, since Gcore's describes hardly any. */
  public responseFaults(method: string, url: string, status: number, body?: unknown): string[] {
    const { pathname } = new URL(url, 'http://127.0.0.1');
    const route = this.route(method, pathname);
    if (!route) return [`${method} ${pathname} is not in the spec`];
    const key = [String(status), 'default'].find((name) => this.get(route.at).responses[name]);
    const undescribed = status < 400 ? ['is not in the spec'] : [];
    const faults = key ? this.contentFaults([...route.at, 'responses', key], body) : undescribed;
    return faults.map((fault) => `${method} ${pathname}: answer ${status} ${fault}`);
  }

  /** Of the routes that fit, the one with the fewest parameters. */
  private route(method: string, pathname: string) {
    const segments = pathname.split('/');
    const [template] = Object.keys(this.spec.paths)
      .filter((path) => this.spec.paths[path][method.toLowerCase()])
      .map((path) => path.split('/'))
      .filter((parts) => parts.length === segments.length && parts.every((p, i) => p[0] === '{' || p === segments[i]))
      .sort((a, b) => a.filter((part) => part[0] === '{').length - b.filter((part) => part[0] === '{').length);
    if (!template) return undefined;
    const values = Object.fromEntries(template.map((part, i) => [part.slice(1, -1), decodeURIComponent(segments[i])]));
    return { at: ['paths', template.join('/'), method.toLowerCase()], values };
  }

  private contentFaults(holder: string[], body: unknown): string[] {
    const at = this.follow(holder);
    const type = Object.keys(this.get(at).content ?? {}).find((name) => name.includes('json'));
    return type ? this.faults([...at, 'content', type, 'schema'], body) : [];
  }

  private faults(at: string[], value: unknown): string[] {
    const pointer = at.map((key) => encodeURIComponent(key.replaceAll('~', '~0').replaceAll('/', '~1'))).join('/');
    const validate = this.ajv.getSchema(`${ID}#/${pointer}`)!;
    return validate(value) ? [] : [this.ajv.errorsText(validate.errors, { dataVar: 'body' })];
  }

  private get(at: string[]) {
    return at.reduce((node, key) => node[key], this.spec);
  }

  private follow(at: string[]): string[] {
    return this.get(at).$ref?.split('/').slice(1) ?? at;
  }
}
