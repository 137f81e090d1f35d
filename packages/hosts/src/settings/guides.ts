import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { HOSTS, type HostName } from '../events.js';

export interface HostGuide {
  title: string;
  /** Any of these in a project shows that the host is used there. */
  signs: readonly string[];
  instructionsFile: string;
  skillsFolder: string;
  /** How many refused stops in a row the host honours; undefined if it has no cap. */
  stopBlockCap: number | undefined;
  /** False if the host does not tell a stop hook what the agent said. */
  sendsDoneText: boolean;
  /** What a person must do before the host runs the hooks. */
  trustStep: string;
  /** Runs one unattended turn, with the prompt on standard input. */
  execLine: readonly string[];
}

export const HOST_GUIDES: Readonly<Record<HostName, HostGuide>> = {
  claude: {
    title: 'Claude Code',
    signs: ['.claude'],
    instructionsFile: 'CLAUDE.md',
    skillsFolder: '.claude/skills',
    stopBlockCap: 8,
    sendsDoneText: true,
    trustStep:
      "Start Claude Code in the project's root, not in a subfolder, and accept its question about trusting the folder.",
    execLine: ['claude', '-p', '--permission-mode', 'acceptEdits', '--allowedTools', 'Bash'],
  },
  codex: {
    title: 'Codex CLI',
    signs: ['.codex'],
    instructionsFile: 'AGENTS.md',
    skillsFolder: '.agents/skills',
    stopBlockCap: undefined,
    sendsDoneText: true,
    trustStep:
      'Start Codex here, trust the project, then type /hooks and trust each entry. Until then Codex skips them in silence.',
    execLine: ['codex', 'exec', '--sandbox', 'workspace-write', '--dangerously-bypass-hook-trust'],
  },
  gemini: {
    title: 'Gemini CLI',
    signs: ['.gemini'],
    instructionsFile: 'GEMINI.md',
    skillsFolder: '.gemini/skills',
    stopBlockCap: undefined,
    sendsDoneText: true,
    trustStep:
      "Start Gemini CLI in the project's root and trust the folder, or set GEMINI_CLI_TRUST_WORKSPACE=true. With --skip-trust it runs no hooks.",
    execLine: ['gemini', '--yolo'],
  },
  copilot: {
    title: 'Copilot CLI',
    // Most projects have a .github folder, whichever agent they use.
    signs: ['.github/hooks', '.github/copilot', '.github/copilot-instructions.md'],
    instructionsFile: 'AGENTS.md',
    skillsFolder: '.github/skills',
    stopBlockCap: 8,
    sendsDoneText: false,
    trustStep:
      'Start Copilot CLI here and trust the folder for future sessions, or set COPILOT_ALLOW_ALL=true. Until then it skips the hooks in silence.',
    execLine: ['copilot', '--allow-all-tools'],
  },
};

/** The hosts whose folder a project already has. */
export function hostsIn(root: string): HostName[] {
  return HOSTS.filter((host) => HOST_GUIDES[host].signs.some((sign) => existsSync(join(root, sign))));
}
