import { escapeMarkup } from '../../util/markup.js';
import { printable } from '../../util/text.js';
import type { MarkedCheck, MarkedSubmission } from '../marking/marks.js';
import { detailsOf, pointsOf, setAsideNotice, verdictOn } from './wording.js';

/** Every page of feedback begins so, and is known by it. */
export const PAGE_OPENING = `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="generator" content="mapkit grade">
`;

const STYLE = `
:root { color-scheme: light dark; --page: #fff; --text: #1c1f24; --well: #f3f4f6; --rule: #d5d8de;
  --passed: #17692f; --failed: #b3261e; --inconclusive: #7d5200; }
@media (prefers-color-scheme: dark) {
  :root { --page: #16181d; --text: #e6e8ec; --well: #23262e; --rule: #3a3f4a;
    --passed: #6fd08c; --failed: #ff9a92; --inconclusive: #f0c05a; }
}
body { max-width: 48rem; margin: 2rem auto; padding: 0 1rem; background: var(--page); color: var(--text);
  font: 1rem/1.5 system-ui, sans-serif; overflow-wrap: anywhere; }
h1 { margin: 0; font-size: 1.5rem; }
h2 { margin: 0; font-size: 1rem; }
p { margin: 0.4rem 0; }
.score { font-size: 2rem; font-weight: 600; }
.notice { padding: 0.5rem 0.75rem; border-left: 4px solid var(--inconclusive); background: var(--well); }
ol { margin: 1.5rem 0; padding: 0; list-style: none; }
li { padding: 0.7rem 0; border-top: 1px solid var(--rule); break-inside: avoid; }
.heading { display: flex; justify-content: space-between; gap: 1rem; }
.mark { flex: none; font-variant-numeric: tabular-nums; }
.passed { color: var(--passed); } .failed { color: var(--failed); } .inconclusive { color: var(--inconclusive); }
pre { margin: 0.5rem 0 0; padding: 0.6rem 0.75rem; background: var(--well); font-size: 0.85rem; white-space: pre-wrap; }
`;

const shown = (text: string): string => escapeMarkup(printable(text));

function itemFor(check: MarkedCheck, marked: MarkedSubmission): string {
  const { message, lines } = detailsOf(check, marked);
  const mark = `<span class="mark"><b class="${check.status}">${verdictOn(check)}</b> ${pointsOf(check)}</span>`;
  const parts = [
    `<div class="heading"><h2>${shown(check.title)}</h2>${mark}</div>`,
    message && `<p>${shown(message)}</p>`,
    lines.length > 0 && `<pre>\n${lines.map(shown).join('\n')}</pre>`,
  ];
  return `<li>${parts.filter(Boolean).join('\n')}</li>`;
}

/** One student's marks, as a page that loads nothing and runs nothing. */
export function feedbackPage(marked: MarkedSubmission, assignment: string | undefined): string {
  const heading = `${shown(assignment || 'Feedback')}: ${shown(marked.name)}`;
  const notices = [...setAsideNotice(marked), ...marked.notes].map((text) => `<p class="notice">${shown(text)}</p>\n`);
  return `${PAGE_OPENING}<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${heading}</title>
<style>${STYLE}</style>
</head>
<body>
<main>
<h1>${heading}</h1>
<p class="score">${marked.score} / ${marked.maxScore}</p>
${notices.join('')}<ol>
${marked.checks.map((check) => itemFor(check, marked)).join('\n')}
</ol>
</main>
</body>
</html>
`;
}
