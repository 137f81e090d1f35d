import { type Define, printJson, wantsColour } from '@gatebench/cli';
import { commandFor, openProject, projectStatus } from '@gatebench/project';
import { verdictText } from '@gatebench/report';

export const define: Define = (command, io, exit) =>
  command.option('--json', 'print the verdict as JSON').action(async ({ json }: { json?: boolean }) => {
    const project = await openProject(io.cwd);
    const verdict = await projectStatus(project);
    if (json) printJson(io, verdict);
    else
      io.stdout.write(
        verdictText(verdict, { colour: wantsColour(io), command: commandFor(project.root, io.cwd) }),
      );
    exit(verdict.ok ? 0 : 1);
  });
