import { generateKeyPairSync, sign } from 'node:crypto';
import { chmodSync, cpSync, symlinkSync } from 'node:fs';
import { crypto, dsse } from '@sigstore/core';
import { describe, expect, test } from 'vitest';
import { app, needs, tempDir, tempRepo } from '#testing';

const ADAPTER = 'harness/adapter/adapter.yaml';
const adapter = (...gates) => ({ [ADAPTER]: JSON.stringify({ gates }), '.gitignore': 'harness/evidence/\n' });
const good = { name: 'tests', command: ['grep', '-q', 'good', 'src/a'], files: ['src/**'] };
const PEM = {
  publicKeyEncoding: { type: 'spki', format: 'pem' },
  privateKeyEncoding: { type: 'pkcs8', format: 'pem' },
};

function keys(type = 'ed25519', options = {}) {
  const pair = generateKeyPairSync(type, { ...options, ...PEM });
  const dir = tempDir({ key: pair.privateKey, pub: pair.publicKey.replaceAll('\n', '\r\n') });
  return { ...pair, key: dir.path('key'), pub: dir.path('pub') };
}

async function attested(pair, ...gates) {
  const repo = tempRepo({
    ...adapter(good, ...gates),
    'src/a': 'good',
    'src/b': '',
    'src/c': '',
    'u/one/ok': '1',
    other: '',
  });
  await repo.gatebench('check');
  expect((await repo.gatebench('attest', '--key', pair.key, '--out', 'src/attestation')).code).toBe(0);
  return repo;
}

describe('attestations', () => {
  test.each([
    ['ed25519', {}],
    ['ec', { namedCurve: 'P-256' }],
  ])('Sigstore’s library verifies an envelope signed with %s, and so do we', async (type, options) => {
    const pair = keys(type, options);
    const repo = await attested(pair);
    const { payload, payloadType, signatures } = JSON.parse(repo.read('src/attestation'));
    const body = Buffer.from(payload, 'base64');
    const signed = dsse.preAuthEncoding(payloadType, body);
    expect(
      crypto.verify(signed, crypto.createPublicKey(pair.publicKey), Buffer.from(signatures[0].sig, 'base64')),
    ).toBe(true);
    expect(JSON.parse(body)).toMatchObject({
      subject: expect.arrayContaining([
        { name: 'src/a', digest: { sha256: crypto.digest('sha256', 'good').toString('hex') } },
      ]),
      predicate: {
        result: 'PASSED',
        passedTests: ['tests'],
        gatebench: { gates: [{ definition: { command: good.command } }] },
      },
    });
    expect((await repo.gatebench('verify', 'src/attestation', '--key', pair.pub)).code).toBe(0);
  });

  test('after a check against a base, attest without it says to give the same', async () => {
    const pair = keys();
    const repo = await attested(pair, { name: 'honest', integrity: { gate: good.name } });
    expect((await repo.gatebench('check', '--fresh', '--base', 'HEAD')).code).toBe(0);
    expect(await repo.gatebench('attest', '--key', pair.key)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('the same --base'),
    });
    expect((await repo.gatebench('attest', '--key', pair.key, '--base', 'HEAD')).code).toBe(0);
  });

  test('what a proof gate showed is signed too', async () => {
    const pair = keys();
    const gates = [
      { name: 'tests', command: ['node', '--test'] },
      { name: 'proven', proof: { gate: 'tests' } },
    ];
    const repo = tempRepo({ ...adapter(...gates), 'sum.js': 'exports.sum = (a, b) => a - b;\n' });
    repo.write({
      'sum.js': 'exports.sum = (a, b) => a + b;\n',
      'sum.test.js': [
        "const assert = require('node:assert');",
        "const { test } = require('node:test');",
        "const { sum } = require('./sum.js');",
        "test('adds', () => assert.equal(sum(2, 3), 5));\n",
      ].join('\n'),
    });
    const { summary, proven } = (await repo.gatebench('check', '--json')).json().gates[1];
    expect(proven.tests).toMatchObject([{ name: 'adds', before: 'fails' }]);

    await repo.gatebench('attest', '--key', pair.key, '--out', 'signed.json');
    const { predicate } = JSON.parse(Buffer.from(JSON.parse(repo.read('signed.json')).payload, 'base64'));
    expect(predicate.gatebench.gates[1]).toMatchObject({ summary, proven });
    expect((await repo.gatebench('verify', 'signed.json', '--key', pair.pub)).code).toBe(0);
  });

  test('verify needs no receipts, and names each file that differs, was added or is gone', async () => {
    const pair = keys();
    const copy = tempDir();
    cpSync((await attested(pair, { name: 'each', units: 'u/*', file: 'ok' })).root, copy.root, {
      recursive: true,
    });
    copy.remove('harness/evidence');
    const verify = () => copy.gatebench('verify', 'src/attestation', '--key', pair.pub, '--json');
    copy.write({ other: 'in no gate' });
    expect((await verify()).json()).toMatchObject({ ok: true, files: 5 });

    copy.write({ 'src/a': 'evil', 'src/new': '', 'u/two/x': '', [ADAPTER]: 'gates: broken' });
    copy.remove('src/b');
    chmodSync(copy.path('src/c'), 0o755);
    const result = await verify();
    expect(result.code).toBe(1);
    expect(result.json().changed.map(({ path, change }) => `${change} ${path}`)).toEqual([
      ...[
        `edited ${ADAPTER}`,
        'edited src/a',
        'removed src/b',
        'edited src/c',
        'added src/new',
        'added u/two/x',
      ],
    ]);
  });

  test('another key, an altered payload and a missing signature all fail; the raw ECDSA encoding passes', async () => {
    const pair = keys('ec', { namedCurve: 'P-256' });
    const repo = await attested(pair);
    const envelope = JSON.parse(repo.read('src/attestation'));
    const body = Buffer.from(envelope.payload, 'base64');
    const verify = async (changes, pub = pair.pub) => {
      repo.write({ 'src/attestation': JSON.stringify({ ...envelope, ...changes }) });
      return (await repo.gatebench('verify', 'src/attestation', '--key', pub)).code;
    };
    expect(await verify({}, keys().pub)).toBe(1);
    expect(await verify({ payload: Buffer.from(`${body} `).toString('base64') })).toBe(1);
    expect(await verify({ signatures: [] })).toBe(1);
    expect(await verify({ payload: 1 })).toBe(2);
    const raw = sign('sha256', dsse.preAuthEncoding(envelope.payloadType, body), {
      key: pair.privateKey,
      dsaEncoding: 'ieee-p1363',
    });
    expect(await verify({ signatures: [{ sig: raw.toString('base64url') }] })).toBe(0);
  });

  test('a chain that is not green is not attested, and a key that cannot sign is named', async () => {
    const pair = keys();
    const repo = tempRepo({ ...adapter(good), 'src/a': 'good' });
    expect(await repo.gatebench('attest', '--key', pair.key)).toMatchObject({ code: 1, stdout: '' });
    expect(await repo.gatebench('attest', '--key', pair.pub)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('is a public key'),
    });
    expect((await repo.gatebench('attest', '--key', keys('x25519').key)).stderr).toContain(
      'of the type x25519',
    );
  });
});

test('sha256sum reads a gate’s manifest, whatever its files are called', async (context) => {
  needs(context, 'sha256sum');
  const names = ['-', 'a b', 'back\\slash', 'new\nline', '😀', '\uff5e'];
  const repo = tempRepo({
    ...adapter({ ...good, files: undefined }),
    ...Object.fromEntries(names.map((name) => [name, name])),
  });
  symlinkSync('nowhere', repo.path('link'));
  const { stdout } = await repo.gatebench('manifest', 'tests');
  expect(stdout).toMatch(/\uff5e\n.*😀\n$/u);
  const sums = () => repo.run(['sha256sum', '--strict', '-c'], { input: stdout });
  expect(await sums()).toMatchObject({ code: 0, stdout: expect.stringMatching(/^(.*: OK\n){8}$/) });
  repo.write({ 'new\nline': 'edited' });
  expect((await sums()).code).toBe(1);
});

test.each(['check', 'scan'])(
  '%s answers a CI system with paths from the top of the repository',
  async (command) => {
    const rules = [{ name: 'no-todo', pattern: 'TODO' }];
    const repo = tempRepo({
      [`app/${ADAPTER}`]: JSON.stringify({ gates: [{ name: 'policy', policy: true }], policy: { rules } }),
      'app/a.md': 'fine\nTODO\n',
    });
    const env = { GITHUB_STEP_SUMMARY: repo.path('summary') };
    const as = (format) => repo.run([...app('gatebench'), '-C', 'app', command, '--format', format], { env });
    const sarif = await as('sarif');
    expect(sarif.code).toBe(1);
    expect(sarif.json().runs[0].results[0].locations[0].physicalLocation.artifactLocation.uri).toBe(
      'app/a.md',
    );
    expect((await as('junit')).stdout).toMatch(/^<\?xml.*<failure message="a\.md:2: /s);
    expect((await as('github')).stdout).toMatch(/^::error file=app\/a\.md,line=2,/);
    expect(repo.read('summary')).toContain('not done');
  },
);

test('the report says why each gate is in its state, and writing it reopens nothing', async () => {
  const repo = tempRepo({
    ...adapter({ ...good, files: undefined }, { name: 'log', file: 'LOG.md' }),
    'src/a': 'good',
  });
  await repo.gatebench('check');
  expect((await repo.gatebench('report')).stdout).toBe('Wrote harness/evidence/report.html\n');
  expect(repo.read('harness/evidence/report.html')).toMatch(
    /its files are unchanged.*It ran and said no: this file does not exist/s,
  );
  expect((await repo.gatebench('status', '--json')).json().gates[0].state).toBe('passed');
});
