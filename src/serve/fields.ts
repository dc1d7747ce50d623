import type { HonoRequest } from 'hono';
import { isObject, jsonValueOf } from '../model/document.js';
import { HttpError } from './http-error.js';

export type Fields = Readonly<Record<string, unknown>>;

function parseJson(text: string): Fields {
  const value = jsonValueOf(text);
  if (value === undefined) throw new HttpError(400, 'The body is not valid JSON.');
  if (!isObject(value)) throw new HttpError(400, 'The body must be a JSON object.');
  return value;
}

/** A field that is given twice becomes a list, which no route accepts. */
function parseForm(text: string): Fields {
  const form = new URLSearchParams(text);
  return Object.fromEntries([...form].map(([name, value]) => [name, form.getAll(name).length > 1 ? [] : value]));
}

/** The fields of a JSON or form body. Clients such as `curl -d` label JSON as a form, so the text itself decides. */
export async function readFields(request: HonoRequest): Promise<Fields> {
  const unreadable = (): never => {
    throw new HttpError(400, 'The body cannot be read.');
  };
  const type = request.header('content-type')?.toLowerCase() ?? '';
  if (type.startsWith('multipart/form-data')) return request.parseBody({ all: true }).catch(unreadable);
  const text = (await request.text().catch(unreadable)).replace(/^\ufeff/, '');
  const isJson = /^\s*[{[]/.test(text) || (type.includes('json') && text !== '' && !/^\w+=/.test(text));
  return isJson ? parseJson(text) : parseForm(text);
}
