import { type ReactNode, useMemo, useRef, useState } from 'react';
import { increment } from '../../../util/groups.js';
import { countOf, formatNumber, quote } from '../../../util/text.js';
import type { Diagnostic } from '../../../validate/report.js';
import { useEditor, useEditorState, useObserved } from '../store/context.js';
import type { Selection } from '../store/state.js';
import { Button } from '../ui/button.js';
import { openEntryOf } from './choice.js';
import { FindingEntry } from './finding-entry.js';
import { placeOf } from './places.js';

interface Keyed {
  /** The same in the next proof, so that a finding stays open while the map is edited. */
  readonly key: string;
  readonly finding: Diagnostic;
}

const PAGE = 50;
const MIN_TO_SEARCH = 10;
const RANKS = { error: 0, warning: 1, info: 2 };

function worstFirst(findings: readonly Diagnostic[]): Keyed[] {
  const counts = new Map<string, number>();
  const keyed = findings.map((finding) => {
    const place = `${finding.rule} ${finding.pointer}`;
    increment(counts, place);
    return { key: `${counts.get(place)} ${place}`, finding };
  });
  return keyed.sort((a, b) => RANKS[a.finding.severity] - RANKS[b.finding.severity]);
}

function matching(entries: Keyed[], search: string): Keyed[] {
  const sought = search.trim().toLowerCase();
  if (sought === '') return entries;
  return entries.filter(({ finding: { severity, rule, message } }) =>
    `${severity} ${rule} ${message}`.toLowerCase().includes(sought),
  );
}

function roomsOf(selection: Selection): readonly string[] {
  if (selection.kind === 'exit') return [selection.room];
  return selection.kind === 'rooms' ? selection.ids : [];
}

interface GroupProps {
  readonly title: string;
  readonly entries: readonly Keyed[];
  readonly open: string | undefined;
  onToggle(entry: Keyed): void;
}

function Group({ title, entries, open, onToggle }: GroupProps): ReactNode {
  const [listed, setListed] = useState(PAGE);
  if (entries.length === 0) return undefined;
  const shown = entries.filter(({ key }, at) => at < listed || key === open);
  const left = entries.length - shown.length;
  return (
    <div className="prove-group">
      <h2>{title}</h2>
      <ul>
        {shown.map((entry) => (
          <FindingEntry
            key={entry.key}
            finding={entry.finding}
            isOpen={entry.key === open}
            onToggle={() => onToggle(entry)}
          />
        ))}
      </ul>
      {left > 0 && <Button onClick={() => setListed(listed + PAGE)}>Show more ({formatNumber(left)} left)</Button>}
    </div>
  );
}

/** Those of the rooms that were selected on the map come first. */
export function FindingList({ findings }: { readonly findings: readonly Diagnostic[] }): ReactNode {
  const editor = useEditor();
  const open = useObserved(openEntryOf(editor), ({ key }) => key);
  const [search, setSearch] = useState('');
  const selection = useEditorState((state) => state.selection);
  // Choosing a finding selects its place, which must not move it in the list.
  const ownSelection = useRef<Selection>(undefined);
  const [picked, setPicked] = useState(selection);
  if (selection !== picked && selection !== ownSelection.current) setPicked(selection);

  const all = useMemo(() => worstFirst(findings), [findings]);
  const [here, elsewhere] = useMemo(() => {
    const rooms = new Set(roomsOf(picked));
    const isHere = ({ finding }: Keyed): boolean => finding.rooms.some((room) => rooms.has(room));
    const found = matching(all, search);
    return [found.filter(isHere), found.filter((entry) => !isHere(entry))];
  }, [all, search, picked]);

  const toggle = ({ key, finding }: Keyed): void => {
    openEntryOf(editor).choose(key === open ? undefined : key);
    const { map } = editor.state;
    if (key === open || !map) return;
    ownSelection.current = placeOf(map, finding);
    editor.select(ownSelection.current);
    editor.overlay({ reveal: [...roomsOf(ownSelection.current), ...finding.rooms] });
  };
  const [room, another] = roomsOf(picked);
  const where = room === undefined || another !== undefined ? 'the selected rooms' : quote(room);
  const count = countOf(elsewhere.length, here.length > 0 ? 'other finding' : 'finding');
  return (
    <>
      {(all.length >= MIN_TO_SEARCH || search !== '') && (
        <input
          type="search"
          aria-label="Search the findings"
          placeholder="Search the findings"
          data-own-undo
          value={search}
          onChange={({ target }) => setSearch(target.value)}
        />
      )}
      <Group title={`In ${where}`} entries={here} open={open} onToggle={toggle} />
      <Group title={count} entries={elsewhere} open={open} onToggle={toggle} />
      {here.length + elsewhere.length === 0 && (
        <p className="faint">{all.length > 0 ? 'No finding matches.' : 'No faults were found.'}</p>
      )}
    </>
  );
}
