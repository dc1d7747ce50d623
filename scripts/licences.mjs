// Every library is bundled, so the package must carry their licences.
import { readdirSync, readFileSync } from 'node:fs';

function notice(folder) {
  const { name, version, license, homepage, repository } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  const source = repository?.url ?? repository ?? homepage ?? '';
  const text = file ? readFileSync(`${folder}/${file}`, 'utf8').trim() : '';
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
