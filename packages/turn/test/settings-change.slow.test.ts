import { wire } from '@gatebench/hosts/settings';
import { expect, test } from 'vitest';
import { begun } from './support.js';

const [SHARED, LOCAL] = ['.claude/settings.json', '.claude/settings.local.json'];

test('settings that would end the stop hook are refused during a turn, and no others', async () => {
  const wired = wire('claude', 'gatebench', undefined);
  const { repo, agent } = await begun({ [SHARED]: wired });
  const refusal = async (files) => {
    repo.write(files);
    return (await agent.send({ type: 'settings-change', folder: repo.root })).block;
  };
  expect(await refusal({ [LOCAL]: '{"permissions":{"allow":["Bash"]}}' })).toBeUndefined();
  expect(await refusal({ [SHARED]: wired.replace('"SessionEnd"', '"Notification"') })).toBeUndefined();
  expect(await refusal({ [SHARED]: '{}' })).toContain('for Stop');
  expect(await refusal({ [SHARED]: wired, [LOCAL]: '{"disableAllHooks":true}' })).toContain(
    'disableAllHooks',
  );
  await agent.stop();
  expect(await refusal({})).toBeUndefined();
});
