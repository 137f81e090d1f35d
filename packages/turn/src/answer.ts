import { errorMessage, printableLines } from '@gatebench/base';
import {
  type Decision,
  decode,
  encode,
  encodeNotice,
  type HookOwner,
  type HostEvent,
  type Reply,
} from '@gatebench/hosts';

interface HookCall {
  owner: HookOwner;
  host: string;
  event: string;
  /** The payload. */
  input: string;
}

/** The reply to one call of a hook. Never rejects: a fault holds nothing up, and the person is told of it. */
export async function answerHook(
  call: HookCall,
  decide: (event: HostEvent) => Promise<Decision>,
): Promise<Reply> {
  let event: HostEvent | undefined;
  try {
    event = decode(call.host, call.event, call.input, call.owner);
    return event ? encode(event, await decide(event)) : { stdout: '', stderr: '' };
  } catch (error) {
    const what =
      event?.type === 'stop' ? 'NOT CHECKED: the stop hook failed' : 'a hook failed, and checked nothing';
    const notice = `${call.owner}: ${what}. ${printableLines(errorMessage(error))}`;
    return event ? encode(event, { notice }) : encodeNotice(notice, call.host);
  }
}
