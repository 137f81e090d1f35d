export const STYLE = `
:root {
  color-scheme: light dark;
  --page: #f6f7f9; --card: #fff; --ink: #1b2028; --soft: #566070; --line: #d8dde4;
  --good: #17703a; --bad: #b3261e; --warn: #8a5a00; --accent: #1f58c7;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #101318; --card: #191e26; --ink: #e6e9ee; --soft: #9ba5b4; --line: #323a46;
    --good: #62cf8a; --bad: #ff8d85; --warn: #e8b84e; --accent: #86b0ff;
  }
}
* { box-sizing: border-box; }
[hidden] { display: none; }
body { margin: 0 auto; max-width: 68rem; padding: 1.5rem 1rem 3rem; background: var(--page); color: var(--ink);
  font: 15px/1.5 system-ui, sans-serif; }
h1 { margin: 0; font-size: 1.6rem; overflow-wrap: anywhere; }
h2 { margin: 0 0 .6rem; font-size: 1.1rem; }
h3 { margin: 1rem 0 .3rem; font-size: 1rem; }
p { margin: .3rem 0; }
a { color: var(--accent); }
:focus-visible { outline: 2px solid var(--accent); outline-offset: 2px; }
nav { display: flex; flex-wrap: wrap; gap: .3rem 1.2rem; margin: .7rem 0 1rem; }
section { margin: 0 0 1rem; padding: 1rem 1.2rem; background: var(--card); border: 1px solid var(--line);
  border-radius: 8px; overflow-x: auto; }
table { width: 100%; border-collapse: collapse; }
th, td { padding: .4rem .9rem .4rem 0; border-top: 1px solid var(--line); text-align: left; vertical-align: top; }
thead th { border-top: 0; color: var(--soft); font-size: .85rem; font-weight: 500; }
td:last-child { overflow-wrap: anywhere; }
tbody + tbody tr:first-child > * { border-top-width: 3px; }
code, pre { font: .87rem/1.45 ui-monospace, monospace; overflow-wrap: anywhere; }
pre { margin: .3rem 0 0; white-space: pre-wrap; }
.diff { margin: .4rem 0; padding: .3rem 0; border: 1px solid var(--line); border-radius: 5px; tab-size: 4; }
.diff > * { display: block; padding: 0 .5rem 0 3.4rem; text-decoration: none; }
.diff > *::before { content: attr(data-line); display: inline-block; width: 2.8rem; margin: 0 .6rem 0 -3.4rem;
  color: var(--soft); text-align: right; }
.diff ins { background: color-mix(in srgb, var(--good) 14%, transparent); }
.diff del { background: color-mix(in srgb, var(--bad) 14%, transparent); }
.name { white-space: nowrap; }
blockquote { margin: .3rem 0 0; padding-left: .7rem; border-left: 3px solid var(--line); color: var(--soft); }
summary { cursor: pointer; }
input, select, button { padding: .3rem .6rem; border: 1px solid var(--soft); border-radius: 5px;
  background: var(--card); color: inherit; font: inherit; }
.tools { display: flex; flex-wrap: wrap; gap: .5rem 1rem; align-items: center; margin: .4rem 0; }
.tools[hidden] { display: none; }
.soft, .idle { color: var(--soft); }
.good { color: var(--good); } .bad { color: var(--bad); } .warn { color: var(--warn); }
.badge { font-weight: 600; white-space: nowrap; }
time { white-space: nowrap; }
svg { display: block; width: 100%; min-width: 16rem; height: 1.5rem; overflow: visible; }
svg line { stroke: var(--line); } svg .range { stroke: var(--accent); stroke-width: 3; }
svg circle { fill: var(--accent); } svg text { fill: var(--soft); font-size: .8rem; text-anchor: middle; }
.plot { width: 40%; padding-right: 1.5rem; }
.axis { padding-right: .6rem; }
.marks { font-size: 1.15rem; letter-spacing: .15rem; line-height: 1.2; }
@media (max-width: 44rem) {
  body, section { padding: .6rem; }
  #chain, #findings, #proof, #reviews, #items, #timeline {
    thead { display: none; }
    tr:not([hidden]) { display: flex; flex-wrap: wrap; gap: 0 .8rem; padding: .5rem 0; border-top: 1px solid var(--line); }
    td { padding: 0; border: 0; } td:last-child { width: 100%; } .name { white-space: normal; }
  }
  #chain td:nth-child(3)::after { content: " files"; }
}
`;
