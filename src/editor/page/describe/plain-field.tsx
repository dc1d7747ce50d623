import type { ChangeEvent, ReactNode } from 'react';
import { useEditor } from '../store/context.js';
import { Button } from '../ui/button.js';
import { helpOf, missingFrom, ruleOf } from './field-rules.js';
import { FORMS, type FormName } from './fields.js';
import { NumberInput } from './inputs.js';
import { Labelled, type LabelledProps } from './labelled.js';
import { NameList, NamePicker } from './name-picker.js';
import { PuzzleKindSelect } from './puzzle-kind.js';
import { type FormSlot, slotIn } from './slot.js';
import { goTo } from './subject.js';

export interface FormFieldProps {
  readonly form: FormName;
  readonly name: string;
  /** The part that has the field. */
  readonly owner: FormSlot;
}

/** A field with one control, whose value is known to fit. */
export function PlainField({ form, name, owner }: FormFieldProps): ReactNode {
  const editor = useEditor();
  const slot = slotIn(owner, name);
  const rule = ruleOf(form, name);
  const { label, control, placeholder = rule.default?.toString() } = FORMS[form][name]!;
  const text = slot.value as string | undefined;

  const controlFor = (props: LabelledProps): ReactNode => {
    switch (control.kind) {
      case 'text': {
        const onChange = ({ target: { value } }: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>): void =>
          slot.write(value === '' && !control.keepsEmpty ? undefined : value, { coalesce: props.id });
        // An input would drop the line breaks.
        const Box = control.isLong || text?.includes('\n') ? 'textarea' : 'input';
        return (
          <Box
            {...props}
            name={name}
            autoComplete="off"
            placeholder={placeholder}
            value={text ?? ''}
            onChange={onChange}
          />
        );
      }
      case 'number': {
        const value = slot.value as number | undefined;
        return (
          <NumberInput
            {...props}
            placeholder={placeholder}
            min={rule.minimum}
            max={rule.maximum}
            isRequired={missingFrom(form, {}).flat().includes(name)}
            value={value}
            onChange={slot.write}
          />
        );
      }
      case 'switch':
        return (
          <input
            {...props}
            type="checkbox"
            checked={slot.value === true}
            onChange={({ target }) => slot.write(target.checked || undefined)}
          />
        );
      case 'choice':
        return (
          <select
            {...props}
            value={text ?? control.usual}
            onChange={({ target }) => slot.write(target.value === control.usual ? undefined : target.value)}
          >
            {Object.entries(control.options).map(([value, words]) => (
              <option key={value} value={value}>
                {words}
              </option>
            ))}
          </select>
        );
      case 'name':
        return (
          <div className="row">
            <NamePicker
              {...props}
              kind={control.of}
              placeholder={placeholder}
              value={text}
              onPick={slot.write}
              onClear={() => slot.write(undefined)}
            />
            {control.of === 'puzzle' && text !== undefined && (
              <Button onClick={() => goTo(editor, { kind: 'puzzle', id: text })}>Edit the puzzle</Button>
            )}
          </div>
        );
      case 'names':
        return <NameList {...props} slot={slot} control={control} placeholder={placeholder} />;
      default:
        return <PuzzleKindSelect {...props} slot={owner} />;
    }
  };
  const layout = control.kind === 'switch' ? 'tick' : control.kind === 'number' ? 'beside' : 'above';
  return (
    <Labelled label={label} help={helpOf(form, name)} layout={layout}>
      {controlFor}
    </Labelled>
  );
}
