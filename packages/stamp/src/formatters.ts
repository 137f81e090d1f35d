// No layout suits every formatter's settings, so what is stamped asks to be left alone.

/** For a folder that is all ours. Prettier reads no ignore file below the root, but does read its settings. */
export const PRETTIER_OPT_OUT = {
  name: '.prettierrc.toml',
  text: '# Leave this folder as it is.\nrequirePragma = true\n',
};

/** For the top of a YAML file. */
export const BIOME_OPT_OUT = '# biome-ignore-all format: laid out by hand';
