export const PAGE_ROWS = 100;

/** Filters the findings and shows them a page at a time. Without it, they are all shown. */
export const SCRIPT = `
const byId = (id) => document.getElementById(id);
const rows = [...document.querySelectorAll('#findings tbody tr')];
const texts = rows.map((row) => row.textContent.toLowerCase());
let limit = ${PAGE_ROWS};
function show() {
  const words = byId('filter').value.toLowerCase().split(/\\s+/);
  const severity = byId('severity').value;
  let matches = 0;
  rows.forEach((row, index) => {
    const isMatch = (!severity || row.dataset.severity === severity) && words.every((word) => texts[index].includes(word));
    const isHidden = !isMatch || ++matches > limit;
    if (row.hidden !== isHidden) row.hidden = isHidden;
  });
  byId('count').textContent = Math.min(limit, matches) + ' of ' + matches + ' shown';
  byId('more').hidden = matches <= limit;
}
if (rows.length > 0) {
  byId('tools').hidden = false;
  byId('tools').addEventListener('input', () => {
    limit = ${PAGE_ROWS};
    show();
  });
  byId('more').addEventListener('click', () => {
    limit += 5 * ${PAGE_ROWS};
    show();
  });
  show();
}
`;
