// The plain controls.

import { type ComponentProps, type ReactNode, useId, useState } from 'react';
import { abridge, formatNumber } from '../../../util/text.js';
import { useEditor } from '../store/context.js';
import { Button } from '../ui/button.js';
import { NUMBER_LIMIT } from './sentences.js';
import type { FormSlot, WriteOptions } from './slot.js';

interface NumberProps extends Omit<ComponentProps<'input'>, 'value' | 'min' | 'max' | 'onChange'> {
  readonly value: number | undefined;
  readonly min?: number | undefined;
  readonly max?: number | undefined;
  readonly allowsFractions?: boolean;
  /** Emptying it then changes nothing. */
  readonly isRequired?: boolean;
  onChange(value: number | undefined, options: WriteOptions): void;
}

interface TypedNumber {
  readonly text: string;
  readonly isSound: boolean;
  /** The value that the text stands for. When the value changes otherwise, as by undo, the text is dropped. */
  readonly over: number | undefined;
  /** The value when the typing began. */
  readonly before: number | undefined;
}

/** While what is typed is no number in range, the value is what it was: "150" must not leave the "15" on its way. */
export function NumberInput(props: NumberProps): ReactNode {
  const { value, min = -NUMBER_LIMIT, max = NUMBER_LIMIT, allowsFractions, isRequired, onChange, ...input } = props;
  const coalesce = useId();
  const [typed, setTyped] = useState<TypedNumber>();
  const shown = typed?.over === value ? typed : undefined;
  const onType = (text: string): void => {
    const number = text.trim() === '' ? undefined : Number(text);
    const isSound =
      number === undefined ? !isRequired : number >= min && number <= max && (allowsFractions || number % 1 === 0);
    const before = shown ? shown.before : value;
    const over = isSound ? number : before;
    setTyped({ text, isSound, over, before });
    if (over !== value) onChange(over, { coalesce });
  };
  const isWrong = shown?.isSound === false && !/^-?$/.test(shown.text);
  return (
    <>
      <input
        {...input}
        className="describe-number"
        autoComplete="off"
        aria-invalid={isWrong}
        value={shown?.text ?? value ?? ''}
        onChange={({ target }) => onType(target.value)}
        onBlur={() => isWrong || setTyped(undefined)}
      />
      {isWrong && (
        <small className="describe-fault" role="alert">
          Type a {allowsFractions ? '' : 'whole '}number from {formatNumber(min)} to {formatNumber(max)}. This one is
          not saved.
        </small>
      )}
    </>
  );
}

const AXES = ['East', 'South', 'Up'];

export function PositionInput({ slot }: { readonly slot: FormSlot }): ReactNode {
  const position = (slot.value ?? []) as (number | undefined)[];
  const write = (axis: number, value: number | undefined, options: WriteOptions): void => {
    const [x = 0, y = 0, z] = AXES.map((_, at) => (at === axis ? value : position[at]));
    if (value === undefined && axis < 2) slot.write(undefined, options);
    else slot.write(z === undefined ? [x, y] : [x, y, z], options);
  };
  return (
    <div className="describe-words">
      {AXES.map((name, axis) => (
        // biome-ignore lint/a11y/noLabelWithoutControl: NumberInput is one
        <label key={name} className="describe-words">
          {name}
          <NumberInput
            allowsFractions
            isRequired={axis < 2}
            disabled={axis === 2 && slot.value === undefined}
            value={position[axis]}
            onChange={(value, options) => write(axis, value, options)}
          />
        </label>
      ))}
      {slot.value !== undefined && <Button onClick={() => slot.write(undefined)}>Clear</Button>}
    </div>
  );
}

interface MisfitProps {
  readonly name: string;
  /** What is wrong with it, after its name: `should be text`. */
  readonly fault: string;
  readonly value: unknown;
  onRemove(): void;
}

/** A value that no control can show. It stays in the file until the author removes it. */
export function Misfit({ name, fault, value, onRemove }: MisfitProps): ReactNode {
  const editor = useEditor();
  return (
    <div className="describe-misfit tone-warning">
      <p>
        “{name}” {fault}. The file has <code>{abridge(JSON.stringify(value), 120)}</code>
      </p>
      <div className="row">
        <Button aria-label={`Remove it: ${name}`} onClick={onRemove}>
          Remove it
        </Button>
        <Button onClick={() => editor.showTab('text')}>Open the text</Button>
      </div>
    </div>
  );
}
