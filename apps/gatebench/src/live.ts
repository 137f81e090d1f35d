import { type GateVerdict, printableLines, type Verdict } from '@gatebench/base';
import { type Io, wantsColour } from '@gatebench/cli';
import type { ProjectEvent } from '@gatebench/plan';
import { commandFor, type Project } from '@gatebench/project';
import { gateLabel, gateLine, gateLines, nameWidth, runningLine, verdictDetails } from '@gatebench/report';

const TICK_MS = 100;
const CLEAR_LINE = '\r\x1b[K';

/** What is no part of the verdict goes to standard error, whatever the format. */
export function announce(io: Io, event: ProjectEvent): void {
  if (event.type === 'notice') io.stderr.write(`gatebench: ${printableLines(event.text)}\n`);
  if (event.type === 'waiting')
    io.stderr.write(`gatebench: waiting for another check (process ${event.holderPid})\n`);
}

const isTerminal = (io: Io, stream: Io['stdout']) => stream.isTTY === true && io.env.TERM !== 'dumb';

/** On a terminal, one line that says which gate is running, for how long, and what it is doing now. */
export function runningView(io: Io, stream: Io['stdout'], width = 0) {
  const running = new Map<string, { gate: GateVerdict; began: number; doing?: string }>();
  let ticker: NodeJS.Timeout | undefined;

  function draw(): void {
    // Quick units finish in batches, so the latest to start is the one that is surely at work.
    const latest = [...running.values()].at(-1);
    if (!latest) return;
    const line = runningLine(latest.gate, width, performance.now() - latest.began, latest.doing);
    stream.write(CLEAR_LINE + line.slice(0, (stream.columns || 80) - 1));
  }

  function clear(): void {
    if (ticker) stream.write(CLEAR_LINE);
    clearInterval(ticker);
    ticker = undefined;
  }

  function note(event: ProjectEvent): void {
    if (!('gate' in event)) return;
    const label = gateLabel(event.gate);
    const known = running.get(label);
    if (event.type === 'started') running.set(label, { gate: event.gate, began: performance.now() });
    else if (event.type === 'finished') running.delete(label);
    else if (known) known.doing = event.text;
  }

  /** Takes in an event. The line is off the screen while `print` writes. */
  function update(event: ProjectEvent, print: () => void): void {
    clear();
    print();
    note(event);
    if (!isTerminal(io, stream) || running.size === 0) return;
    ticker = setInterval(draw, TICK_MS).unref();
    draw();
  }

  return { clear, update };
}

/** Prints a run for a person. In a terminal each gate's line appears as it runs; elsewhere, all at the end. */
export function textView(io: Io, { root, adapter }: Project) {
  const colour = wantsColour(io);
  const width = nameWidth(adapter.gates.map(({ name }) => name));
  const printed = new Map<string, GateVerdict['state']>();
  const { clear, update } = runningView(io, io.stdout, width);

  function print(event: ProjectEvent): void {
    announce(io, event);
    if (event.type === 'started') printed.delete(gateLabel(event.gate));
    if (event.type !== 'finished' || !isTerminal(io, io.stdout)) return;
    const { gate } = event;
    if (printed.get(gateLabel(gate)) === gate.state || (gate.unit !== '.' && gate.cached)) return;
    printed.set(gateLabel(gate), gate.state);
    io.stdout.write(`${gateLine(gate, width, colour)}\n`);
  }

  return {
    clear,
    onEvent: (event: ProjectEvent) => update(event, () => print(event)),
    finish(verdict: Verdict, base?: string): void {
      clear();
      const rest = verdict.gates.filter((gate) => printed.get(gateLabel(gate)) !== gate.state);
      const details = verdictDetails(verdict, { colour, base, command: commandFor(root, io.cwd) });
      io.stdout.write(`${[...gateLines(rest, colour, width), '', details].join('\n')}\n`);
    },
  };
}
