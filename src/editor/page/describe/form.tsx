// Draws any part of a map from its entry in `FORMS`.

import { ArrowUp, ChevronDown, ChevronRight, Plus, Trash2 } from 'lucide-react';
import { Activity, type ReactNode, useState } from 'react';
import { isObject } from '../../../model/document.js';
import { capitalise } from '../../../util/text.js';
import { Button } from '../ui/button.js';
import { useCardKeys } from './card-keys.js';
import { ConditionBuilder } from './condition-builder.js';
import { EffectsBuilder } from './effects-builder.js';
import { ExitList } from './exit-list.js';
import { helpOf, keysOfForm, misfitOf } from './field-rules.js';
import { FORMS, type FormName } from './fields.js';
import { Misfit, PositionInput } from './inputs.js';
import { LabelledGroup } from './labelled.js';
import { Outline } from './outline.js';
import { type FormFieldProps, PlainField } from './plain-field.js';
import { type FormSlot, prunedSlot, slotIn, unlessEmpty } from './slot.js';
import { useWholeSlot } from './whole-slot.js';

interface Props {
  readonly form: FormName;
  readonly slot: FormSlot;
}

interface PartProps extends Props {
  readonly noun: string;
}

function AddButton({ noun, onClick }: { readonly noun: string; onClick(): void }): ReactNode {
  return (
    <Button look="quiet" className="describe-add" icon={Plus} onClick={onClick}>
      Add {/^[aeio]/.test(noun) ? 'an' : 'a'} {noun}
    </Button>
  );
}

interface CardProps {
  readonly name: string;
  readonly children: ReactNode;
  /** It shows only its fields. They stay mounted, and so keep their drafts, when the frame comes or goes. */
  readonly isBare?: boolean;
  readonly onRaise?: (() => void) | undefined;
  readonly onRemove: (() => void) | undefined;
}

function Card({ name, children, isBare, onRaise, onRemove }: CardProps): ReactNode {
  const frame = isBare ? { role: 'none' } : { className: 'describe-card', 'aria-label': capitalise(name) };
  return (
    <fieldset {...frame}>
      {!isBare && (
        <div className="describe-card-head">
          <span>{capitalise(name)}</span>
          {onRaise && <Button look="quiet" icon={ArrowUp} label={`Move ${name} up`} onClick={onRaise} />}
          {onRemove && <Button look="quiet" icon={Trash2} label={`Remove ${name}`} onClick={onRemove} />}
        </div>
      )}
      {children}
    </fieldset>
  );
}

/** A part that may be left out, such as a hazard. */
function OptionalPart({ form, slot, noun }: PartProps): ReactNode {
  const [isAdded, setAdded] = useState(slot.value !== undefined);
  if (slot.value === undefined && !isAdded) return <AddButton noun={noun} onClick={() => setAdded(true)} />;
  const remove = (): void => {
    setAdded(false);
    if (slot.value !== undefined) slot.write(undefined);
  };
  return (
    <Card name={noun} onRemove={remove}>
      <Form form={form} slot={prunedSlot(slot)} isOptional />
    </Card>
  );
}

/** A new part is shown at once, but written only when it has what it needs. With `isBareAlone`, a lone one has no card. */
export function PartList({ form, slot, noun, isBareAlone }: PartProps & { readonly isBareAlone?: boolean }): ReactNode {
  const parts = (slot.value ?? []) as unknown[];
  const cards = useCardKeys(parts.length);
  const rearrange = (change: <Entry>(list: readonly Entry[]) => Entry[]): void => {
    cards.rearrange(change);
    slot.write(unlessEmpty(change(parts)));
  };
  const cardFor = (key: number, at: number): ReactNode => {
    const part = slotIn(slot, at);
    const isNew = at === parts.length;
    const isAlone = isBareAlone === true && parts.length === 1 && !isNew;
    const write: FormSlot['write'] = (value, options) => {
      if (isNew) cards.keepNew();
      part.write(value, options);
    };
    const raise = (): void => rearrange((list) => list.toSpliced(at - 1, 2, list[at]!, list[at - 1]!));
    const remove = (): void => (isNew ? cards.dropNew() : rearrange((list) => list.toSpliced(at, 1)));
    return (
      <Card
        key={key}
        name={`${noun} ${at + 1}`}
        isBare={isAlone && !cards.hasNew}
        onRaise={at > 0 && !isNew ? raise : undefined}
        onRemove={isAlone ? undefined : remove}
      >
        <Form form={form} slot={{ ...part, write }} />
      </Card>
    );
  };
  return (
    <>
      {cards.keys.map(cardFor)}
      {!cards.hasNew && <AddButton noun={noun} onClick={cards.addNew} />}
    </>
  );
}

function AnyField({ form, name, owner }: FormFieldProps): ReactNode {
  const { label, control } = FORMS[form][name]!;
  const slot = slotIn(owner, name);
  const wanted = misfitOf(control, slot.value);
  if (wanted)
    return (
      <Misfit name={label} fault={`should be ${wanted}`} value={slot.value} onRemove={() => slot.write(undefined)} />
    );
  const group = (controls: ReactNode): ReactNode => (
    <LabelledGroup label={label} help={helpOf(form, name)}>
      {controls}
    </LabelledGroup>
  );
  switch (control.kind) {
    case 'condition':
      return group(<ConditionBuilder slot={slot} />);
    case 'effects':
      return group(<EffectsBuilder slot={owner} />);
    case 'part':
      return group(<OptionalPart form={control.form} noun={control.noun} slot={slot} />);
    case 'parts':
      return group(<PartList form={control.form} noun={control.noun} slot={slot} />);
    case 'position':
      return group(<PositionInput slot={slot} />);
    case 'exits':
      return group(<ExitList room={String(owner.path[1])} />);
    case 'outline':
      return group(<Outline kind={control.of} />);
    // There is one version, and so nothing to choose.
    case 'version':
      return undefined;
    default:
      return <PlainField form={form} name={name} owner={owner} />;
  }
}

interface FormProps extends Props {
  /** Emptying it removes it. */
  readonly isOptional?: boolean;
  /** What goes after the field of each name. */
  readonly after?: Readonly<Record<string, ReactNode>>;
}

export function Form({ form, slot: stored, isOptional = false, after }: FormProps): ReactNode {
  const [slot, warning] = useWholeSlot(form, stored, isOptional);
  const part = slot.value === undefined ? {} : slot.value;
  // Fixed at first, so that a field does not move away as it is filled in.
  const [filledAtFirst] = useState(() => (isObject(part) ? Object.keys(part) : []));
  // Undefined until it is first opened. From then on its fields are only hidden, so that they keep their drafts.
  const [showsMore, setShowsMore] = useState<boolean>();
  if (!isObject(part))
    return (
      <Misfit
        name="This part"
        fault="should be a set of fields"
        value={part}
        onRemove={() => stored.write(undefined)}
      />
    );

  const fields = Object.entries(FORMS[form]).filter(
    ([name, { appliesTo }]) => name in part || (appliesTo?.(part) ?? true),
  );
  const rare = fields.filter(([name, { isRare }]) => isRare && !filledAtFirst.includes(name));
  const draw = (some: typeof fields): ReactNode =>
    some.map(([name]) => [<AnyField key={name} form={form} name={name} owner={slot} />, after?.[name]]);
  const known = keysOfForm(form);
  const filled = rare.filter(([name]) => name in part).length;
  return (
    <div className="describe-form">
      {draw(fields.filter((field) => !rare.includes(field)))}
      {Object.keys(part)
        .filter((key) => !known.includes(key))
        .map((key) => (
          <Misfit
            key={key}
            name={key}
            fault="is not a field that mapkit knows here"
            value={part[key]}
            onRemove={() => slotIn(slot, key).write(undefined)}
          />
        ))}
      {warning && (
        <p className="describe-unsaved" role="status">
          {warning}
        </p>
      )}
      {rare.length > 0 && (
        <Button
          look="quiet"
          className="describe-more"
          icon={showsMore ? ChevronDown : ChevronRight}
          aria-expanded={showsMore === true}
          onClick={() => setShowsMore(!showsMore)}
        >
          More{filled > 0 && !showsMore && <span className="badge">{filled} in use</span>}
        </Button>
      )}
      {showsMore !== undefined && <Activity mode={showsMore ? 'visible' : 'hidden'}>{draw(rare)}</Activity>}
    </div>
  );
}
