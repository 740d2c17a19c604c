import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, join } from 'node:path';
import ts from 'typescript';

// TypeScript's barrels load everything that they export. These load a file when one of its exports is first read.

const ROOT = join(__dirname, '..');

type Statement = ts.ImportDeclaration | ts.ExportDeclaration;

function isBarrelStatement(statement: ts.Statement): statement is Statement {
  return ts.isImportDeclaration(statement) || ts.isExportDeclaration(statement);
}

/** The code for one statement, and the names that it exports. Types have no value, and drop out. */
function rewrite(statement: Statement, load: NodeJS.Require): { code: string[]; names: string[] } {
  const { text: file } = statement.moduleSpecifier as ts.StringLiteral;
  const required = `require('${file}')`;
  if (ts.isImportDeclaration(statement)) return { code: [`${required};`], names: [] };

  const clause = statement.exportClause;
  if (clause && ts.isNamespaceExport(clause)) {
    return { code: [`lazy('${clause.name.text}', () => ${required});`], names: [clause.name.text] };
  }
  const names = Object.keys(load(file)).filter(
    (name) => clause?.elements.some((item) => item.name.text === name) ?? true,
  );
  return { code: names.map((name) => `lazy('${name}', () => ${required}.${name});`), names };
}

for (const file of readdirSync(join(ROOT, 'src'), { recursive: true, encoding: 'utf8' })) {
  if (basename(file) !== 'index.ts') continue;
  const { statements } = ts.createSourceFile(
    file,
    readFileSync(join(ROOT, 'src', file), 'utf8'),
    ts.ScriptTarget.Latest,
  );
  if (!statements.every(isBarrelStatement)) continue;

  const compiled = join(ROOT, 'lib', file.replace(/ts$/, 'js'));
  const parts = statements.filter(isBarrelStatement).map((statement) => rewrite(statement, createRequire(compiled)));
  const lines = [
    "'use strict';",
    "Object.defineProperty(exports, '__esModule', { value: true });",
    'const lazy = (name, get) => Object.defineProperty(exports, name, { enumerable: true, get });',
    ...parts.flatMap((part) => part.code),
    '// Never runs. It is where Node finds the names for an ES module that imports this file.',
    `0 && (module.exports = { ${parts.flatMap((part) => part.names).join(', ')} });`,
  ];
  writeFileSync(compiled, `${lines.join('\n')}\n`);
}
