import * as z from 'zod';

export const policySchema = z.strictObject({}).prefault({});
