// Every library is bundled, so the package must carry their licences.
import { readdirSync, readFileSync } from 'node:fs';

function notice(folder) {
  const { name, version, license, homepage, repository } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
  // A notice carries terms of its own, such as the credit that the word list's data asks for.
  const files = readdirSync(folder).filter((entry) => /^(licen[cs]e|notice|third.party)/i.test(entry));
  const source = repository?.url ?? repository ?? homepage ?? '';
  const text = files.map((file) => readFileSync(`${folder}/${file}`, 'utf8').trim()).join('\n\n');
  return `${name} ${version} (${license})\nSource: ${source}\n\n${text}\n`;
}

export function licencesOf(bundledFiles) {
  const folders = bundledFiles
    .map((file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file.replaceAll('\\', '/'))?.[0])
    .filter(Boolean);
  return [...new Set(folders)]
    .sort()
    .map(notice)
    .join(`\n${'-'.repeat(72)}\n\n`);
}
