import { CircleX, Info, PencilLine, Play, TriangleAlert, Wrench } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Fix } from '../../../model/finding.js';
import { printableLines } from '../../../util/text.js';
import type { Diagnostic } from '../../../validate/report.js';
import { trialOf } from '../play/trial.js';
import { useEditor, useEditorState } from '../store/context.js';
import { Button } from '../ui/button.js';
import { Stepper } from './stepper.js';
import { explainFields, helpInEditor } from './wording.js';

const ICONS = { error: CircleX, warning: TriangleAlert, info: Info };

function FixOffer({ fix, isStale }: { readonly fix: Fix; readonly isStale: boolean }): ReactNode {
  const editor = useEditor();
  const apply = async (): Promise<void> => {
    if (!(await editor.applyFix(fix))) return;
    editor.notify(fix.description);
    // The finding is about to go, and the focus would go with it.
    document.querySelector<HTMLElement>('.prove-summary')!.focus();
  };
  return (
    <div className="row prove-fix">
      <p>
        {printableLines(fix.title)}.{' '}
        <span className={fix.safe ? 'is-safe' : 'is-unsafe'}>
          {fix.safe ? 'Safe: the game plays the same.' : 'Check that this is what you meant.'}
        </span>
      </p>
      <Button look={fix.safe ? 'primary' : 'plain'} icon={Wrench} disabled={isStale} onClick={apply}>
        Fix it
      </Button>
    </div>
  );
}

function Details({ finding }: { readonly finding: Diagnostic }): ReactNode {
  const editor = useEditor();
  const { fix, moves, rooms, rule, file, line } = finding;
  const isStale = useEditorState((state) => state.isStale);
  const isEditable = useEditorState(({ context, isBroken }) => !context.isForeign && !isBroken);
  const room = useEditorState(({ map }) => rooms.find((id) => map && map.world.indexOf(id) >= 0));
  const advice = helpInEditor(finding);
  const fields = useEditorState(
    ({ map }) => map && explainFields(advice, (name) => map.world.indexOf(name) >= 0 || map.world.items.has(name)),
  );
  const hasRoute = moves !== undefined && moves.length > 0;
  return (
    <div className="stack prove-details">
      <p>{printableLines(advice)}</p>
      {fields && isEditable && <p className="faint">{fields}</p>}
      {fix && isEditable && <FixOffer fix={fix} isStale={isStale} />}
      {hasRoute && <Stepper moves={isStale ? undefined : moves} isWalkthrough={false} />}
      <div className="row prove-more">
        {isEditable && (
          <Button icon={PencilLine} onClick={() => editor.showTab('describe')}>
            Edit it
          </Button>
        )}
        {!hasRoute && room !== undefined && (
          <Button icon={Play} onClick={() => trialOf(editor).playFrom(room)}>
            Play from here
          </Button>
        )}
        <p className="faint">
          {rule}, {file === undefined ? '' : `${printableLines(file)} `}line {line}
        </p>
      </div>
    </div>
  );
}

interface Props {
  readonly finding: Diagnostic;
  readonly isOpen: boolean;
  onToggle(): void;
}

export function FindingEntry({ finding, isOpen, onToggle }: Props): ReactNode {
  const { severity, message } = finding;
  const Icon = ICONS[severity];
  return (
    <li className={`prove-entry is-${severity}`}>
      <button type="button" className="prove-heading" aria-expanded={isOpen} onClick={onToggle}>
        <Icon role="img" aria-hidden={false} aria-label={severity} />
        <span>{printableLines(message)}</span>
      </button>
      {isOpen && <Details finding={finding} />}
    </li>
  );
}
