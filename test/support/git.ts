import { execFileSync } from 'node:child_process';

/** So that a commit needs none of the user's own settings, and obeys none. */
export const GIT_SETTINGS = {
  GIT_CONFIG_GLOBAL: '/dev/null',
  GIT_AUTHOR_NAME: 'Test',
  GIT_AUTHOR_EMAIL: 'test@example.org',
  GIT_COMMITTER_NAME: 'Test',
  GIT_COMMITTER_EMAIL: 'test@example.org',
};

export function git(cwd, ...words) {
  return execFileSync('git', words, {
    cwd,
    env: { ...process.env, ...GIT_SETTINGS },
    encoding: 'utf8',
    stdio: 'pipe',
  }).trim();
}

/** Makes a repository if there is none, and gives the new commit. */
export function commitAll(folder) {
  git(folder, 'init');
  git(folder, 'add', '--all');
  git(folder, 'commit', '--message', 'Save');
  return git(folder, 'rev-parse', 'HEAD');
}
