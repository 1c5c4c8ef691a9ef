// The released commands and their types, read from the bindings that were released.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { FROZEN } from './released.js';

const text = readFileSync(join(FROZEN, 'bindings.ts.txt'), 'utf8');
const source = ts.createSourceFile('bindings.ts', text, ts.ScriptTarget.Latest, true);
const aliases = source.statements.filter(ts.isTypeAliasDeclaration);
export const TYPES = Object.fromEntries(aliases.map(({ name, type }) => [name.text, type]));

const commands = source.statements
  .flatMap((statement) => statement.declarationList?.declarations ?? [])
  .find(({ name }) => name.text === 'commands').initializer.properties;

/** The type of each command's result, by its name. */
export const RESULTS = Object.fromEntries(
  commands.map(({ initializer: { body } }) => [
    /__TAURI_INVOKE.*\("(\w+)"/.exec(body.getText())[1],
    body.typeArguments[0],
  ]),
);

/** How a value falls short of a type. Fields that were added since are no fault. */
export function breaches(value, type, path) {
  const unless = (fits) =>
    fits ? [] : [`${path}: ${JSON.stringify(value)} is no ${type.getText()}`];
  const items = (typeAt) =>
    value.flatMap((item, at) => breaches(item, typeAt(at), `${path}[${at}]`));

  if (ts.isTypeReferenceNode(type)) return breaches(value, TYPES[type.typeName.text], path);
  if (ts.isParenthesizedTypeNode(type)) return breaches(value, type.type, path);
  if (ts.isUnionTypeNode(type))
    return unless(type.types.some((each) => breaches(value, each, path).length === 0));
  if (ts.isLiteralTypeNode(type)) return unless(value === JSON.parse(type.getText()));
  if (ts.isArrayTypeNode(type))
    return Array.isArray(value) ? items(() => type.elementType) : unless(false);
  if (ts.isTupleTypeNode(type))
    return value?.length === type.elements.length
      ? items((at) => type.elements[at])
      : unless(false);
  // A field with `?` may be left out of an argument, but the release gave it in every result.
  if (ts.isTypeLiteralNode(type))
    return type.members.flatMap(({ name, type }) =>
      breaches(value?.[name.text], type, `${path}.${name.text}`),
    );
  return unless(type.getText() === 'void' ? value === null : typeof value === type.getText());
}

/** A program that was written against the release. It throws at any answer that would break it. */
export class ReleasedProgram {
  called = new Set();

  constructor(app) {
    this.app = app;
  }

  call = async (name, args) => this.#check(name, await this.app.invoke(name, args));

  /** For a command that waits for a native dialog, which `answer` deals with. */
  async callWithDialog(name, args, answer) {
    await this.app.run(
      (name, args) => {
        const asked = window.__TAURI_INTERNALS__.invoke(name, args);
        window.pendingAnswer = asked.catch((error) => ({ error }));
      },
      name,
      args,
    );
    await answer();
    return this.#check(name, await this.app.run(() => window.pendingAnswer));
  }

  /** Returns the id of a new callback, and a way to read all that was sent to it. */
  async callback() {
    const id = await this.app.run(() => {
      const heard = [];
      const id = window.__TAURI_INTERNALS__.transformCallback((message) => heard.push(message));
      window[`heard${id}`] = heard;
      return id;
    });
    return [id, () => this.app.run((id) => window[`heard${id}`], id)];
  }

  #check(name, answer) {
    if (answer?.error) throw new Error(`${name} failed: ${JSON.stringify(answer.error)}`);
    const faults = breaches(answer, RESULTS[name], name);
    if (faults.length > 0) throw new Error(faults.join('\n'));
    this.called.add(name);
    return answer;
  }
}
