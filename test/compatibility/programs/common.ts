import { gcore } from 'cdktf-gpu';

export const project = gcore.Project.fromId(1234);
export const sshPublicKey = 'ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAABAgMEBQYHCAkKCwwNDg8QERITFBUWFxgZGhscHR4f';
export const imageId = '37c4fa17-1f18-4904-95f2-dbf39d0318fe';
