import { UserError } from '@gatebench/base';

export function refuseWindows(platform: NodeJS.Platform = process.platform): void {
  if (platform !== 'win32') return;
  throw new UserError('Gatebench runs on Linux and macOS, not on Windows itself', {
    fix: 'use WSL (`wsl --install`), and keep the project and the agent inside it',
  });
}
