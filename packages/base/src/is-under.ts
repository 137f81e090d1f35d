/** Whether `path` is `folder` or lies in it. Both start at the root, which is `.` or empty. */
export const isUnder = (folder: string, path: string) =>
  folder === '' || folder === '.' || `${path}/`.startsWith(`${folder}/`);
