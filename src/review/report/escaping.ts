const INVISIBLE = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

/** One line in which nothing can move a terminal's cursor or reorder the text around it. */
export function visible(text: string): string {
  return text.replace(INVISIBLE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

function fenceFor(text: string, shortest: number): string {
  return '`'.repeat((text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length + 1), shortest));
}

/** A name or value, in which GitHub also finds no link, mention or emoji. Not for a table's cell. */
export function markdownCode(text: string): string {
  const shown = visible(text) || ' ';
  const fence = fenceFor(shown, 1);
  const padding = /^[` ]|[` ]$/.test(shown) ? ' ' : '';
  return fence + padding + shown + padding + fence;
}

/** A sentence that may hold users' text. GitHub acts on some words even when they are escaped, so those become code. */
export function markdownText(text: string): string {
  return visible(text)
    .split(' ')
    .map((word) => (/[@#]|:\S|www\./i.test(word) ? markdownCode(word) : word.replace(/[\\`*_[\]<>&~|$!]/g, '\\$&')))
    .join(' ');
}

export function markdownCell(text: string): string {
  return markdownCode(text).replaceAll('|', '\\|');
}

/** The inside of a quoted Mermaid label, with entity codes for whatever Mermaid, HTML or Markdown would read. */
export function mermaidText(text: string): string {
  // Mermaid finds formulas, icons and `\n` after it has decoded the entities, so a zero-width space breaks them up.
  return visible(text)
    .replace(/\$(?=\$)|:(?=fa-)|\\(?=n)/g, '$&\u200b')
    .replace(/[^\p{L}\p{N} /,]/gu, (character) => `#${character.codePointAt(0)};`);
}
