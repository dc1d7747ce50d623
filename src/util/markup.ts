const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

/** Text for XML or HTML. The caller takes out the control characters that XML forbids. */
export function escapeMarkup(text: string): string {
  return text.replace(/[&<>"]/g, (found) => ENTITIES[found]!);
}
