/** Indentation, quote marks, bullets of any kind, numbers and emphasis: all that may stand before a box. */
const LEAD = /^(?:[\s>#*+_~•◦·‣–—−\u200b-]|\\[*+-]|\d{1,9}\\?[.)]){0,500}/;
/** Brackets around nothing, one mark or letter, or a word that people use for a tick. A digit is a citation. */
const BOX =
  /^\\?[[［]\s*(?:(?:[^\s\d\]\\]\p{M}?|x+|done|todo|ok|yes|no|n\/?a|wip|skip(?:ped)?)\s*)?\\?[\]］]/iu;
const DRAWN_BOX = /^[☐☑☒]\ufe0f?/u;
/** These stand for a box only after a bullet. */
const LISTED_BOX = /^(?:[⬜✅]\ufe0f?|\([ x]\)(?= )|\[x(?= [^\]]*$))/iu;
const TABLE_CELL = /^(\s*\|(?:.*?\|)??\s*(?:- )?)\[[ x]\]\s/i;

function boxAtStartOf(text: string, isListed: boolean): string | undefined {
  const box = BOX.exec(text)?.[0];
  if (box === undefined) return (DRAWN_BOX.exec(text) ?? (isListed ? LISTED_BOX.exec(text) : null))?.[0];
  const startsLink = (isListed ? /^[[(]/ : /^[[(:]/).test(text.slice(box.length));
  return startsLink && /[^\s[\]]/.test(box) ? undefined : box;
}

/** If a line looks like a task-list item: where its box starts, and the text after the box. */
export function nearMiss(line: string): { column: number; text: string } | undefined {
  const cellsBefore = TABLE_CELL.exec(line)?.[1];
  if (cellsBefore) return { column: cellsBefore.length, text: line.replace(/\||\[[ x]\]/gi, ' ') };
  const lead = LEAD.exec(line)?.[0] ?? '';
  const rest = line.slice(lead.length);
  const box = boxAtStartOf(rest, /[^\s>#]/.test(lead));
  return box === undefined ? undefined : { column: lead.length, text: rest.slice(box.length) };
}
