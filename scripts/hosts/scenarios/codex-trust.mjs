import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { breakIt, fixIt, RETRIES, sendBacks, stampedProject } from './project.mjs';

/** The entries as Codex lists them, each with the digest that `/hooks` would record. */
async function listHooks({ root, env }) {
  const server = spawn('codex', ['app-server'], {
    cwd: root,
    env,
    stdio: ['pipe', 'pipe', 'ignore'],
    timeout: 60_000,
  });
  const requests = [
    { id: 1, method: 'initialize', params: { clientInfo: { name: 'test', version: '1' } } },
    { method: 'initialized' },
    { id: 2, method: 'hooks/list', params: { cwds: [root] } },
  ];
  for (const request of requests) server.stdin.write(`${JSON.stringify(request)}\n`);
  for await (const line of createInterface(server.stdout)) {
    const { id, result } = JSON.parse(line);
    if (id !== 2) continue;
    server.stdin.end();
    return result.data[0];
  }
  throw new Error('Codex did not list its hooks');
}

export const trust = {
  title: '`doctor` asks for the trust step exactly while Codex skips the entries',
  hosts: ['codex'],
  async play(rig) {
    await stampedProject(rig);
    const line = rig.line.filter((word) => !word.includes('bypass-hook-trust'));
    const turn = (steps) => rig.run(line, { input: 'Change sum.', steps });
    const doctor = async () => (await rig.gatebench(['doctor'])).stdout;

    assert.match(await doctor(), /does not trust/);
    assert.equal(sendBacks(await turn([breakIt(rig)])), 0);
    await turn([fixIt(rig)]);

    const { hooks, warnings } = await listHooks(rig);
    assert.deepEqual(warnings, []);
    const records = hooks.map(
      ({ key, currentHash }) => `[hooks.state.${JSON.stringify(key)}]\ntrusted_hash = "${currentHash}"\n`,
    );
    appendFileSync(join(rig.home, '.codex/config.toml'), records.join(''));
    assert.doesNotMatch(await doctor(), /does not trust|no record/);
    assert.equal(sendBacks(await turn([breakIt(rig)])), RETRIES);
  },
};
