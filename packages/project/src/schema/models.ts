import * as z from 'zod';
import type { Adapter } from './adapter.js';

export const modelsSchema = z.strictObject({}).prefault({});

export function checkReviewers(_adapter: Adapter, _context: z.RefinementCtx): void {}
