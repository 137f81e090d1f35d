export const holds = (folder: string, path: string) =>
  /^\.?$/.test(folder) || `${path}/`.startsWith(`${folder}/`);
