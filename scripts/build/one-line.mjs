// Keeps minified code on one line, which no fixer of white space will touch. Only a template literal can break it.
import { transform } from 'esbuild';

export const withoutTemplates = (options) => ({
  ...options,
  supported: { ...options.supported, 'template-literal': false },
});

/** Templates are shorter than what replaces them, so they stay wherever escaping their line ends changes nothing. */
export async function onOneLine(code, options) {
  const escaped = code.replaceAll('\n', '\\n');
  if (escaped === code) return code;
  const lower = async (text) =>
    (
      await transform(text, { ...withoutTemplates(options), minify: false, minifyWhitespace: true })
    ).code.trim();
  const [plain, plainEscaped] = await Promise.all([lower(code), lower(escaped)]);
  return plain === plainEscaped ? escaped : plain;
}
