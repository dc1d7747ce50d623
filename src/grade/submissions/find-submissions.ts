// Whether a folder is one student's or a class's, and who is in it.
import { basename, dirname, join, resolve } from 'node:path';
import { causeOf, isSameFile, statOf } from '../../node/files.js';
import { countOf, quote, quoteList } from '../../util/text.js';
import { UserError } from '../../util/user-error.js';
import type { Rubric } from '../check.js';
import { isFeedbackFolder } from '../output/feedback-files.js';
import { hasEndingOf, isArchive, isSlipFor, matches, stemOf, withoutArchiveEnding } from './file-names.js';
import { entryPoints, findProgram, type Handed, importsOf } from './find-program.js';
import { byName, entriesOf, type FolderListing, listFiles } from './listing.js';

export interface Submission {
  readonly name: string;
  /** The student's folder, or their one file. */
  readonly path: string;
  readonly handed: Handed;
  /** The files that are the student's, where the folder has other people's too. */
  readonly only?: readonly string[];
}

export type FolderKind = 'student' | 'class';

export interface FoundSubmissions {
  readonly kind: FolderKind;
  readonly submissions: readonly Submission[];
  /** What was taken for what, and what was left out. */
  readonly notes: readonly string[];
}

interface Search {
  readonly rubric: Rubric;
  /** The rubric and its maps, which are nobody's work wherever they lie. */
  readonly instructorFiles: readonly string[];
}

interface FolderView {
  readonly path: string;
  readonly files: readonly string[];
  readonly folders: readonly string[];
  readonly holdsRubric: boolean;
}

/** What the folders of one project are called. Such a name is evidence only: a student called "test" is still marked. */
const PART_OF_PROJECT =
  /^(src|source|code|lib|bin|obj|build|dist|out|tests?|docs?|data|maps?|assets|images?|img|sounds?|res|resources|saves?|utils?|models?|rooms|items|levels|scripts|modules|classes|game|backups?|old|drafts?)$/i;
const NAME_OF_ASSIGNMENT =
  /^(hw|lab|ex|a|p)[\W_]*\d|homework|assignment|project|milestone|^submission|game|-(main|master)$/i;
const NAME_OF_CLASS = /^(submissions|subs|students|class)/i;

const isInstructors = (path: string, { instructorFiles }: Search): boolean =>
  instructorFiles.some((file) => isSameFile(file, path));

function viewOf(path: string, search: Search): FolderView {
  const entries = entriesOf(path);
  // A link to nothing may have been a student's folder, and must not vanish.
  const isFile = (name: string): boolean => statOf(join(path, name))?.isDirectory() === false;
  const files = entries.filter(({ name }) => isFile(name)).map(({ name }) => name);
  return {
    path,
    files: files.filter((name) => !isInstructors(join(path, name), search)),
    folders: entries.map(({ name }) => name).filter((name) => !isFile(name) && !isFeedbackFolder(join(path, name))),
    holdsRubric: files.some((name) => isSameFile(join(path, name), search.instructorFiles[0]!)),
  };
}

function listingOf(folder: string, search: Search): FolderListing {
  const listing = listFiles(folder);
  const names = new Set(search.instructorFiles.map((file) => basename(file)));
  const isOwn = (file: string): boolean => !names.has(basename(file)) || !isInstructors(join(folder, file), search);
  return { ...listing, files: listing.files.filter(isOwn) };
}

const programsAmong = (files: readonly string[], { rubric }: Search): string[] =>
  files.filter((file) => hasEndingOf(rubric.file, file));

const isWork = (file: string, { file: program, mapFile }: Rubric): boolean =>
  hasEndingOf(program, file) || isArchive(file) || (mapFile !== undefined && matches(mapFile, file));

/** The folders that could be students'. A Python package, or what a program beside it imports, is part of that program. */
function peopleIn({ path, files, folders }: FolderView, search: Search): string[] {
  const imported = new Set(programsAmong(files, search).flatMap((file) => [...importsOf(join(path, file))]));
  return folders.filter(
    (name) => !PART_OF_PROJECT.test(name) && !imported.has(name) && !statOf(join(path, name, '__init__.py')),
  );
}

function kindOfFlatFolder({ path, files }: FolderView, search: Search): FolderKind | undefined {
  const programs = programsAmong(files, search);
  if (programs.length === 0)
    return files.filter(isArchive).length > 1 || NAME_OF_CLASS.test(basename(path)) ? 'class' : 'student';
  const isNamed = !search.rubric.file.includes('*') && programs.some((file) => matches(search.rubric.file, file));
  return isNamed || entryPoints(path, programs).length === 1 ? 'student' : undefined;
}

/** Whether the one folder that holds any work is a student's project, as unzipping leaves it, and not a student. */
function isProject(view: FolderView, holder: string, people: readonly string[], { rubric }: Search): boolean {
  if (view.holdsRubric || NAME_OF_CLASS.test(basename(view.path))) return false;
  const echoes = [stemOf(rubric.file), basename(view.path)].map((name) => name.toLowerCase());
  const isNamedSo = (name: string): boolean =>
    NAME_OF_ASSIGNMENT.test(name) || echoes.some((echo) => echo.length > 2 && name.toLowerCase().includes(echo));
  return people.every((name) => isNamedSo(name) === (name === holder));
}

/** Undefined if it could well be either. */
function kindOf(view: FolderView, search: Search): FolderKind | undefined {
  const { rubric } = search;
  const people = peopleIn(view, search);
  if (people.length === 0) return kindOfFlatFolder(view, search);
  const holders = people.filter((name) => listFiles(join(view.path, name)).files.some((file) => isWork(file, rubric)));
  if (holders.length > 1) return 'class';
  const hasProgram = view.files.some((file) => isSlipFor(rubric.file, file));
  if (hasProgram) return people.length + holders.length < 3 ? 'student' : undefined;
  return isProject(view, holders[0] ?? people[0]!, people, search) ? 'student' : 'class';
}

/** Unpacking a class's archive often leaves its folders inside one more. */
function innerClassOf(view: FolderView, search: Search): FolderView | undefined {
  if (view.folders.length !== 1 || programsAmong(view.files, search).length > 0) return undefined;
  const path = join(view.path, view.folders[0]!);
  if (listFiles(path).files.length === 0) return undefined;
  const inner = viewOf(path, search);
  return (
    innerClassOf(inner, search) ??
    (peopleIn(inner, search).length > 1 && kindOf(inner, search) === 'class' ? inner : undefined)
  );
}

function ofFolder(path: string, search: Search): Submission {
  return { name: basename(path), path, handed: findProgram(path, listingOf(path, search), search.rubric) };
}

function ofFile(path: string, { rubric }: Search): Submission {
  const file = basename(path);
  const name = isArchive(file) ? withoutArchiveEnding(file) : stemOf(file);
  // Whoever gathered the files into one folder renamed them, which is not the student's slip.
  const asked = hasEndingOf(rubric.file, file) ? { ...rubric, file: '*' } : rubric;
  return { name, path, only: [file], handed: findProgram(dirname(path), { files: [file] }, asked) };
}

function ofClass(
  { path, files, folders }: FolderView,
  search: Search,
): { submissions: Submission[]; strays: string[] } {
  const isPacked = (file: string): boolean =>
    isArchive(file) && !NAME_OF_CLASS.test(file) && ![basename(path), ...folders].includes(withoutArchiveEnding(file));
  const isStudents = (file: string): boolean =>
    isArchive(file) ? isPacked(file) : folders.length === 0 && isWork(file, search.rubric);
  const submissions = [
    ...folders.map((name) => ofFolder(join(path, name), search)),
    ...files.filter(isStudents).map((name) => ofFile(join(path, name), search)),
  ];
  return {
    submissions: submissions.sort((a, b) => byName(a.name, b.name)),
    strays: files.filter((file) => !isStudents(file)),
  };
}

function findInFolder(given: string, search: Search, told: FolderKind | undefined): FoundSubmissions {
  const outer = viewOf(resolve(given), search);
  const inner = told === 'student' ? undefined : innerClassOf(outer, search);
  const kind = told ?? (inner ? 'class' : kindOf(outer, search));
  if (kind === undefined) {
    throw new UserError(
      `${quote(given)} could be one student's folder or a whole class's. Add --as student or --as class.`,
    );
  }
  if (kind === 'student') {
    const notes = told ? [] : [`Took ${quote(given)} for one student's folder. If it is a class's, add --as class.`];
    return { kind, submissions: [ofFolder(outer.path, search)], notes };
  }
  const { submissions, strays } = ofClass(inner ?? outer, search);
  if (submissions.length === 0) throw new UserError(`${quote(given)} holds no submissions.`);
  const named = inner ? `${quote(basename(inner.path))}, in ${quote(given)},` : quote(given);
  const notes = [`Took ${named} for a class of ${countOf(submissions.length, 'student')}.`];
  const left = inner ? [...outer.files, ...strays] : strays;
  if (left.length > 0) notes.push(`Left out what is in no student's folder: ${quoteList(left, 'and', left.length)}.`);
  if (submissions.every(({ handed }) => handed.kind !== 'program' && handed.kind !== 'map-alone'))
    notes.push(
      `Nobody has ${quote(search.rubric.file)}. If that is not what you asked for, change "file" and "command" in the rubric.`,
    );
  return { kind, submissions, notes };
}

/** `instructorFiles` begins with the rubric. */
export function findSubmissions(given: string, search: Search, told?: FolderKind): FoundSubmissions {
  if (statOf(given)?.isFile()) {
    const advice = isArchive(given) ? 'Unpack it, and name the folder.' : 'Name the folder that holds it.';
    throw new UserError(`${quote(given)} is a file. ${advice}`);
  }
  try {
    return findInFolder(given, search, told);
  } catch (error) {
    if (!(error instanceof Error && 'syscall' in error)) throw error;
    throw new UserError(`Cannot open ${quote(given)}: ${causeOf(error)}.`);
  }
}
