import * as z from 'zod';
import { adapterFields } from './adapter.js';

/** For editors' completion. It has an entry of its own, so that the core is built without it. */
export function adapterJsonSchema(): object {
  return { ...z.toJSONSchema(adapterFields, { io: 'input', target: 'draft-7' }), title: 'Gatebench adapter' };
}
