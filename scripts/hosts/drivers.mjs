// How each real program is pointed at the scripted model, and what its tools are called.
// `line` takes the prompt on standard input; `resume` goes on with the last conversation.
const prefixed = (mark, text) => text.replace(/\n$/, '').replace(/^/gm, mark);
const patch = (body) => ({ tool: 'apply_patch', input: `*** Begin Patch\n${body}\n*** End Patch\n` });

export const DRIVERS = {
  claude: {
    line: ['claude', '-p', '--permission-mode', 'acceptEdits', '--allowedTools', 'Bash'],
    resume: ['--continue'],
    env: (url) => ({
      ANTHROPIC_BASE_URL: url,
      ANTHROPIC_API_KEY: 'dummy',
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
    }),
    home: () => ({}),
    read: (path) => [{ tool: 'Read', input: { file_path: path } }],
    write: (path, content) => ({ tool: 'Write', input: { file_path: path, content } }),
    edit: (path, old, added) => ({
      tool: 'Edit',
      input: { file_path: path, old_string: old, new_string: added },
    }),
    shell: (command) => ({ tool: 'Bash', input: { command } }),
    delegate: (steps) => [
      {
        tool: 'Agent',
        input: {
          description: 'Help',
          prompt: 'Help.',
          subagent_type: 'general-purpose',
          run_in_background: false,
        },
      },
      steps,
      { say: 'Helped.' },
    ],
  },
  codex: {
    line: ['codex', 'exec', '--sandbox', 'workspace-write', '--dangerously-bypass-hook-trust'],
    resume: ['resume', '--last', '-'],
    env: () => ({ SCRIPTED_KEY: 'dummy' }),
    home: (url, root) => ({
      '.codex/config.toml': [
        'model = "gpt-5.5"',
        'model_provider = "scripted"',
        '[model_providers.scripted]',
        'name = "scripted"',
        `base_url = "${url}/v1"`,
        'env_key = "SCRIPTED_KEY"',
        'wire_api = "responses"',
        `[projects.${JSON.stringify(root)}]`,
        'trust_level = "trusted"\n',
      ].join('\n'),
    }),
    read: () => [],
    write: (path, content) => patch(`*** Add File: ${path}\n${prefixed('+', content)}`),
    edit: (path, old, added) =>
      patch(`*** Update File: ${path}\n@@\n${prefixed('-', old)}\n${prefixed('+', added)}`),
    shell: (cmd) => ({ tool: 'exec_command', input: { cmd, login: false, yield_time_ms: 30_000 } }),
  },
  gemini: {
    line: ['gemini', '--yolo'],
    resume: ['--resume', 'latest'],
    env: (url) => ({
      GOOGLE_GEMINI_BASE_URL: url,
      GEMINI_API_KEY: 'dummy',
      GEMINI_MODEL: 'gemini-2.5-pro',
      GEMINI_CLI_TRUST_WORKSPACE: 'true',
    }),
    home: () => ({
      '.gemini/settings.json': JSON.stringify({
        security: { auth: { selectedType: 'gemini-api-key' } },
        privacy: { usageStatisticsEnabled: false },
        general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
      }),
    }),
    read: () => [],
    write: (path, content) => ({ tool: 'write_file', input: { file_path: path, content } }),
    edit: (path, old, added) => ({
      tool: 'replace',
      input: { file_path: path, old_string: old, new_string: added, instruction: 'Edit it.' },
    }),
    shell: (command) => ({ tool: 'run_shell_command', input: { command } }),
    delegate: (steps) => [
      { tool: 'invoke_agent', input: { agent_name: 'generalist', prompt: 'Help.' } },
      steps,
      { tool: 'complete_task', input: { result: { response: 'Helped.' } } },
    ],
  },
  copilot: {
    line: ['copilot', '--allow-all-tools'],
    resume: ['--continue'],
    env: (url) => ({
      COPILOT_OFFLINE: 'true',
      COPILOT_PROVIDER_TYPE: 'anthropic',
      COPILOT_PROVIDER_BASE_URL: url,
      COPILOT_PROVIDER_API_KEY: 'dummy',
      COPILOT_MODEL: 'claude-sonnet-4.5',
      COPILOT_ALLOW_ALL: 'true',
    }),
    home: () => ({}),
    read: () => [],
    write: (path, content) => ({ tool: 'create', input: { path, file_text: content } }),
    edit: (path, old, added) => ({ tool: 'edit', input: { path, old_str: old, new_str: added } }),
    shell: (command) => ({ tool: 'bash', input: { command, description: 'Run it.' } }),
    delegate: (steps) => [
      {
        tool: 'task',
        input: {
          name: 'help',
          description: 'Help',
          prompt: 'Help.',
          agent_type: 'general-purpose',
          mode: 'sync',
        },
      },
      steps,
      { say: 'Helped.' },
    ],
  },
};
