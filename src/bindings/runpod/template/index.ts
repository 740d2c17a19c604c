// https://registry.terraform.io/providers/runpod/runpod/latest/docs/resources/template
// generated from terraform resource schema

import { Construct } from 'constructs';
import * as cdktf from 'cdktf';

// Configuration

export interface TemplateConfig extends cdktf.TerraformMetaArguments {
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/runpod/runpod/latest/docs/resources/template#allowed_cuda_versions Template#allowed_cuda_versions}
  */
  readonly allowedCudaVersions?: string[];
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/runpod/runpod/latest/docs/resources/template#args Template#args}
  */
  readonly args?: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/runpod/runpod/latest/docs/resources/template#category Template#category}
  */
  readonly category?: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/runpod/runpod/latest/docs/resources/template#disk Template#disk}
  */
  readonly disk?: number;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/runpod/runpod/latest/docs/resources/template#docker_entrypoint Template#docker_entrypoint}
  */
  readonly dockerEntrypoint?: string[];
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/runpod/runpod/latest/docs/resources/template#env Template#env}
  */
  readonly env?: { [key: string]: string };
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/runpod/runpod/latest/docs/resources/template#image Template#image}
  */
  readonly image: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/runpod/runpod/latest/docs/resources/template#name Template#name}
  */
  readonly name: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/runpod/runpod/latest/docs/resources/template#persistent_volume Template#persistent_volume}
  */
  readonly persistentVolume?: TemplatePersistentVolume;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/runpod/runpod/latest/docs/resources/template#ports Template#ports}
  */
  readonly ports?: string[];
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/runpod/runpod/latest/docs/resources/template#public Template#public}
  */
  readonly public?: boolean | cdktf.IResolvable;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/runpod/runpod/latest/docs/resources/template#readme Template#readme}
  */
  readonly readme?: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/runpod/runpod/latest/docs/resources/template#registry Template#registry}
  */
  readonly registry?: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/runpod/runpod/latest/docs/resources/template#serverless Template#serverless}
  */
  readonly serverless?: boolean | cdktf.IResolvable;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/runpod/runpod/latest/docs/resources/template#start_jupyter Template#start_jupyter}
  */
  readonly startJupyter?: boolean | cdktf.IResolvable;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/runpod/runpod/latest/docs/resources/template#start_ssh Template#start_ssh}
  */
  readonly startSsh?: boolean | cdktf.IResolvable;
}
export interface TemplatePersistentVolume {
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/runpod/runpod/latest/docs/resources/template#path Template#path}
  */
  readonly path: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/runpod/runpod/latest/docs/resources/template#size Template#size}
  */
  readonly size: number;
}

export function templatePersistentVolumeToTerraform(struct?: TemplatePersistentVolume | cdktf.IResolvable): any {
  if (!cdktf.canInspect(struct) || cdktf.Tokenization.isResolvable(struct)) { return struct; }
  if (cdktf.isComplexElement(struct)) {
    throw new Error("A complex element was used as configuration, this is not supported: https://cdk.tf/complex-object-as-configuration");
  }
  return {
    path: cdktf.stringToTerraform(struct!.path),
    size: cdktf.numberToTerraform(struct!.size),
  }
}


export function templatePersistentVolumeToHclTerraform(struct?: TemplatePersistentVolume | cdktf.IResolvable): any {
  if (!cdktf.canInspect(struct) || cdktf.Tokenization.isResolvable(struct)) { return struct; }
  if (cdktf.isComplexElement(struct)) {
    throw new Error("A complex element was used as configuration, this is not supported: https://cdk.tf/complex-object-as-configuration");
  }
  const attrs = {
    path: {
      value: cdktf.stringToHclTerraform(struct!.path),
      isBlock: false,
      type: "simple",
      storageClassType: "string",
    },
    size: {
      value: cdktf.numberToHclTerraform(struct!.size),
      isBlock: false,
      type: "simple",
      storageClassType: "number",
    },
  };

  // remove undefined attributes
  return Object.fromEntries(Object.entries(attrs).filter(([_, value]) => value !== undefined && value.value !== undefined));
}

export class TemplatePersistentVolumeOutputReference extends cdktf.ComplexObject {
  private isEmptyObject = false;
  private resolvableValue?: cdktf.IResolvable;

  /**
  * @param terraformResource The parent resource
  * @param terraformAttribute The attribute on the parent resource this class is referencing
  */
  public constructor(terraformResource: cdktf.IInterpolatingParent, terraformAttribute: string) {
    super(terraformResource, terraformAttribute, false);
  }

  public get internalValue(): TemplatePersistentVolume | cdktf.IResolvable | undefined {
    if (this.resolvableValue) {
      return this.resolvableValue;
    }
    let hasAnyValues = this.isEmptyObject;
    const internalValueResult: any = {};
    if (this._path !== undefined) {
      hasAnyValues = true;
      internalValueResult.path = this._path;
    }
    if (this._size !== undefined) {
      hasAnyValues = true;
      internalValueResult.size = this._size;
    }
    return hasAnyValues ? internalValueResult : undefined;
  }

  public set internalValue(value: TemplatePersistentVolume | cdktf.IResolvable | undefined) {
    if (value === undefined) {
      this.isEmptyObject = false;
      this.resolvableValue = undefined;
      this._path = undefined;
      this._size = undefined;
    }
    else if (cdktf.Tokenization.isResolvable(value)) {
      this.isEmptyObject = false;
      this.resolvableValue = value;
    }
    else {
      this.isEmptyObject = Object.keys(value).length === 0;
      this.resolvableValue = undefined;
      this._path = value.path;
      this._size = value.size;
    }
  }

  // path - computed: true, optional: false, required: true
  private _path?: string; 
  public get path() {
    return this.getStringAttribute('path');
  }
  public set path(value: string) {
    this._path = value;
  }
  // Temporarily expose input value. Use with caution.
  public get pathInput() {
    return this._path;
  }

  // size - computed: true, optional: false, required: true
  private _size?: number; 
  public get size() {
    return this.getNumberAttribute('size');
  }
  public set size(value: number) {
    this._size = value;
  }
  // Temporarily expose input value. Use with caution.
  public get sizeInput() {
    return this._size;
  }
}

/**
* Represents a {@link https://registry.terraform.io/providers/runpod/runpod/latest/docs/resources/template runpod_template}
*/
export class Template extends cdktf.TerraformResource {

  // =================
  // STATIC PROPERTIES
  // =================
  public static readonly tfResourceType = "runpod_template";

  // ==============
  // STATIC Methods
  // ==============
  /**
  * Generates CDKTF code for importing a Template resource upon running "cdktf plan <stack-name>"
  * @param scope The scope in which to define this construct
  * @param importToId The construct id used in the generated config for the Template to import
  * @param importFromId The id of the existing Template that should be imported. Refer to the {@link https://registry.terraform.io/providers/runpod/runpod/latest/docs/resources/template#import import section} in the documentation of this resource for the id to use
  * @param provider? Optional instance of the provider where the Template to import is found
  */
  public static generateConfigForImport(scope: Construct, importToId: string, importFromId: string, provider?: cdktf.TerraformProvider) {
        return new cdktf.ImportableResource(scope, importToId, { terraformResourceType: "runpod_template", importId: importFromId, provider });
      }

  // ===========
  // INITIALIZER
  // ===========

  /**
  * Create a new {@link https://registry.terraform.io/providers/runpod/runpod/latest/docs/resources/template runpod_template} Resource
  *
  * @param scope The scope in which to define this construct
  * @param id The scoped construct ID. Must be unique amongst siblings in the same scope
  * @param options TemplateConfig
  */
  public constructor(scope: Construct, id: string, config: TemplateConfig) {
    super(scope, id, {
      terraformResourceType: 'runpod_template',
      terraformGeneratorMetadata: {
        providerName: 'runpod'
      },
      provider: config.provider,
      dependsOn: config.dependsOn,
      count: config.count,
      lifecycle: config.lifecycle,
      provisioners: config.provisioners,
      connection: config.connection,
      forEach: config.forEach
    });
    this._allowedCudaVersions = config.allowedCudaVersions;
    this._args = config.args;
    this._category = config.category;
    this._disk = config.disk;
    this._dockerEntrypoint = config.dockerEntrypoint;
    this._env = config.env;
    this._image = config.image;
    this._name = config.name;
    this._persistentVolume.internalValue = config.persistentVolume;
    this._ports = config.ports;
    this._public = config.public;
    this._readme = config.readme;
    this._registry = config.registry;
    this._serverless = config.serverless;
    this._startJupyter = config.startJupyter;
    this._startSsh = config.startSsh;
  }

  // ==========
  // ATTRIBUTES
  // ==========

  // allowed_cuda_versions - computed: true, optional: true, required: false
  private _allowedCudaVersions?: string[]; 
  public get allowedCudaVersions() {
    return this.getListAttribute('allowed_cuda_versions');
  }
  public set allowedCudaVersions(value: string[]) {
    this._allowedCudaVersions = value;
  }
  public resetAllowedCudaVersions() {
    this._allowedCudaVersions = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get allowedCudaVersionsInput() {
    return this._allowedCudaVersions;
  }

  // args - computed: true, optional: true, required: false
  private _args?: string; 
  public get args() {
    return this.getStringAttribute('args');
  }
  public set args(value: string) {
    this._args = value;
  }
  public resetArgs() {
    this._args = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get argsInput() {
    return this._args;
  }

  // category - computed: true, optional: true, required: false
  private _category?: string; 
  public get category() {
    return this.getStringAttribute('category');
  }
  public set category(value: string) {
    this._category = value;
  }
  public resetCategory() {
    this._category = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get categoryInput() {
    return this._category;
  }

  // disk - computed: true, optional: true, required: false
  private _disk?: number; 
  public get disk() {
    return this.getNumberAttribute('disk');
  }
  public set disk(value: number) {
    this._disk = value;
  }
  public resetDisk() {
    this._disk = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get diskInput() {
    return this._disk;
  }

  // docker_entrypoint - computed: true, optional: true, required: false
  private _dockerEntrypoint?: string[]; 
  public get dockerEntrypoint() {
    return this.getListAttribute('docker_entrypoint');
  }
  public set dockerEntrypoint(value: string[]) {
    this._dockerEntrypoint = value;
  }
  public resetDockerEntrypoint() {
    this._dockerEntrypoint = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get dockerEntrypointInput() {
    return this._dockerEntrypoint;
  }

  // earned - computed: true, optional: false, required: false
  public get earned() {
    return this.getNumberAttribute('earned');
  }

  // env - computed: true, optional: true, required: false
  private _env?: { [key: string]: string }; 
  public get env() {
    return this.getStringMapAttribute('env');
  }
  public set env(value: { [key: string]: string }) {
    this._env = value;
  }
  public resetEnv() {
    this._env = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get envInput() {
    return this._env;
  }

  // id - computed: true, optional: false, required: false
  public get id() {
    return this.getStringAttribute('id');
  }

  // image - computed: false, optional: false, required: true
  private _image?: string; 
  public get image() {
    return this.getStringAttribute('image');
  }
  public set image(value: string) {
    this._image = value;
  }
  // Temporarily expose input value. Use with caution.
  public get imageInput() {
    return this._image;
  }

  // is_runpod - computed: true, optional: false, required: false
  public get isRunpod() {
    return this.getBooleanAttribute('is_runpod');
  }

  // name - computed: false, optional: false, required: true
  private _name?: string; 
  public get name() {
    return this.getStringAttribute('name');
  }
  public set name(value: string) {
    this._name = value;
  }
  // Temporarily expose input value. Use with caution.
  public get nameInput() {
    return this._name;
  }

  // persistent_volume - computed: true, optional: true, required: false
  private _persistentVolume = new TemplatePersistentVolumeOutputReference(this, "persistent_volume");
  public get persistentVolume() {
    return this._persistentVolume;
  }
  public putPersistentVolume(value: TemplatePersistentVolume) {
    this._persistentVolume.internalValue = value;
  }
  public resetPersistentVolume() {
    this._persistentVolume.internalValue = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get persistentVolumeInput() {
    return this._persistentVolume.internalValue;
  }

  // ports - computed: true, optional: true, required: false
  private _ports?: string[]; 
  public get ports() {
    return this.getListAttribute('ports');
  }
  public set ports(value: string[]) {
    this._ports = value;
  }
  public resetPorts() {
    this._ports = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get portsInput() {
    return this._ports;
  }

  // public - computed: true, optional: true, required: false
  private _public?: boolean | cdktf.IResolvable; 
  public get public() {
    return this.getBooleanAttribute('public');
  }
  public set public(value: boolean | cdktf.IResolvable) {
    this._public = value;
  }
  public resetPublic() {
    this._public = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get publicInput() {
    return this._public;
  }

  // readme - computed: true, optional: true, required: false
  private _readme?: string; 
  public get readme() {
    return this.getStringAttribute('readme');
  }
  public set readme(value: string) {
    this._readme = value;
  }
  public resetReadme() {
    this._readme = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get readmeInput() {
    return this._readme;
  }

  // registry - computed: true, optional: true, required: false
  private _registry?: string; 
  public get registry() {
    return this.getStringAttribute('registry');
  }
  public set registry(value: string) {
    this._registry = value;
  }
  public resetRegistry() {
    this._registry = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get registryInput() {
    return this._registry;
  }

  // runtime_in_min - computed: true, optional: false, required: false
  public get runtimeInMin() {
    return this.getNumberAttribute('runtime_in_min');
  }

  // serverless - computed: true, optional: true, required: false
  private _serverless?: boolean | cdktf.IResolvable; 
  public get serverless() {
    return this.getBooleanAttribute('serverless');
  }
  public set serverless(value: boolean | cdktf.IResolvable) {
    this._serverless = value;
  }
  public resetServerless() {
    this._serverless = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get serverlessInput() {
    return this._serverless;
  }

  // start_jupyter - computed: true, optional: true, required: false
  private _startJupyter?: boolean | cdktf.IResolvable; 
  public get startJupyter() {
    return this.getBooleanAttribute('start_jupyter');
  }
  public set startJupyter(value: boolean | cdktf.IResolvable) {
    this._startJupyter = value;
  }
  public resetStartJupyter() {
    this._startJupyter = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get startJupyterInput() {
    return this._startJupyter;
  }

  // start_ssh - computed: true, optional: true, required: false
  private _startSsh?: boolean | cdktf.IResolvable; 
  public get startSsh() {
    return this.getBooleanAttribute('start_ssh');
  }
  public set startSsh(value: boolean | cdktf.IResolvable) {
    this._startSsh = value;
  }
  public resetStartSsh() {
    this._startSsh = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get startSshInput() {
    return this._startSsh;
  }

  // =========
  // SYNTHESIS
  // =========

  protected synthesizeAttributes(): { [name: string]: any } {
    return {
      allowed_cuda_versions: cdktf.listMapper(cdktf.stringToTerraform, false)(this._allowedCudaVersions),
      args: cdktf.stringToTerraform(this._args),
      category: cdktf.stringToTerraform(this._category),
      disk: cdktf.numberToTerraform(this._disk),
      docker_entrypoint: cdktf.listMapper(cdktf.stringToTerraform, false)(this._dockerEntrypoint),
      env: cdktf.hashMapper(cdktf.stringToTerraform)(this._env),
      image: cdktf.stringToTerraform(this._image),
      name: cdktf.stringToTerraform(this._name),
      persistent_volume: templatePersistentVolumeToTerraform(this._persistentVolume.internalValue),
      ports: cdktf.listMapper(cdktf.stringToTerraform, false)(this._ports),
      public: cdktf.booleanToTerraform(this._public),
      readme: cdktf.stringToTerraform(this._readme),
      registry: cdktf.stringToTerraform(this._registry),
      serverless: cdktf.booleanToTerraform(this._serverless),
      start_jupyter: cdktf.booleanToTerraform(this._startJupyter),
      start_ssh: cdktf.booleanToTerraform(this._startSsh),
    };
  }

  protected synthesizeHclAttributes(): { [name: string]: any } {
    const attrs = {
      allowed_cuda_versions: {
        value: cdktf.listMapperHcl(cdktf.stringToHclTerraform, false)(this._allowedCudaVersions),
        isBlock: false,
        type: "list",
        storageClassType: "stringList",
      },
      args: {
        value: cdktf.stringToHclTerraform(this._args),
        isBlock: false,
        type: "simple",
        storageClassType: "string",
      },
      category: {
        value: cdktf.stringToHclTerraform(this._category),
        isBlock: false,
        type: "simple",
        storageClassType: "string",
      },
      disk: {
        value: cdktf.numberToHclTerraform(this._disk),
        isBlock: false,
        type: "simple",
        storageClassType: "number",
      },
      docker_entrypoint: {
        value: cdktf.listMapperHcl(cdktf.stringToHclTerraform, false)(this._dockerEntrypoint),
        isBlock: false,
        type: "list",
        storageClassType: "stringList",
      },
      env: {
        value: cdktf.hashMapperHcl(cdktf.stringToHclTerraform)(this._env),
        isBlock: false,
        type: "map",
        storageClassType: "stringMap",
      },
      image: {
        value: cdktf.stringToHclTerraform(this._image),
        isBlock: false,
        type: "simple",
        storageClassType: "string",
      },
      name: {
        value: cdktf.stringToHclTerraform(this._name),
        isBlock: false,
        type: "simple",
        storageClassType: "string",
      },
      persistent_volume: {
        value: templatePersistentVolumeToHclTerraform(this._persistentVolume.internalValue),
        isBlock: true,
        type: "struct",
        storageClassType: "TemplatePersistentVolume",
      },
      ports: {
        value: cdktf.listMapperHcl(cdktf.stringToHclTerraform, false)(this._ports),
        isBlock: false,
        type: "list",
        storageClassType: "stringList",
      },
      public: {
        value: cdktf.booleanToHclTerraform(this._public),
        isBlock: false,
        type: "simple",
        storageClassType: "boolean",
      },
      readme: {
        value: cdktf.stringToHclTerraform(this._readme),
        isBlock: false,
        type: "simple",
        storageClassType: "string",
      },
      registry: {
        value: cdktf.stringToHclTerraform(this._registry),
        isBlock: false,
        type: "simple",
        storageClassType: "string",
      },
      serverless: {
        value: cdktf.booleanToHclTerraform(this._serverless),
        isBlock: false,
        type: "simple",
        storageClassType: "boolean",
      },
      start_jupyter: {
        value: cdktf.booleanToHclTerraform(this._startJupyter),
        isBlock: false,
        type: "simple",
        storageClassType: "boolean",
      },
      start_ssh: {
        value: cdktf.booleanToHclTerraform(this._startSsh),
        isBlock: false,
        type: "simple",
        storageClassType: "boolean",
      },
    };

    // remove undefined attributes
    return Object.fromEntries(Object.entries(attrs).filter(([_, value]) => value !== undefined && value.value !== undefined ))
  }
}
