import { Size, runpod } from 'cdktf-gpu';
import { volume } from './setup';

test('a volume is standard and protected by default', () => {
  expect(volume().resource).toMatchObject({
    data_center: 'EU-RO-1',
    size: 200,
    type: 'STANDARD',
    lifecycle: { prevent_destroy: true },
  });
  const { resource } = volume({ type: runpod.VolumeType.HIGH_PERFORMANCE, deletionProtection: false });
  expect([resource.type, resource.lifecycle]).toEqual(['HIGH_PERFORMANCE', undefined]);
});

test.each([10, 4096])('%d GB is allowed', (size) => {
  expect(volume({ size: Size.gigabytes(size) }).resource.size).toBe(size);
});

test.each([Size.gigabytes(9), Size.gigabytes(4097), Size.gibibytes(100)])('%s is refused', (size) => {
  expect(() => volume({ size })).toThrow('whole gigabytes, from 10 to 4096: use Size.gigabytes()');
});

test.each([
  ['EU-RO-1', []],
  ['EU-SE-1', ['no-network-volumes']],
  ['EU-PL-1', ['unknown-data-center']],
])('%s warns of %j', (dataCenter, codes) => {
  expect(volume({ dataCenter }).warningCodes()).toEqual(codes);
});

test('what is not an id is refused', () => {
  expect(() => volume({ dataCenter: 'US' })).toThrow('That looks like a country');
  expect(() => volume({ dataCenter: undefined })).toThrow('dataCenter is missing');
  expect(() => volume({ adoptId: 'my volume' })).toThrow('not a name or a URL');
  expect(() => runpod.NetworkVolume.fromId('abc', 'RO')).toThrow('It has EU-RO-1');
});
