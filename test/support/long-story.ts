/**
 * A SugarCube story in chapters of 20 passages, with a variable for each. A chapter is a hub with errands, one of which
 * sets the variable that its way out asks for, and then a run of scenes.
 */
export function longStory(
  passages: number,
  { booleans, numbers, strings }: Record<'booleans' | 'numbers' | 'strings', number>,
): string {
  const chapters = passages / 20;
  const variableOf = (chapter: number): [first: string, change: string, test: string] => {
    const at = (chapter * 37) % (booleans + numbers + strings);
    if (at < booleans) return [`$b${at} to false`, `$b${at} to true`, `$b${at}`];
    if (at < booleans + numbers) return [`$n${at} to 0`, `$n${at} += 1`, `$n${at} gte 3`];
    return [`$s${at} to "calm"`, `$s${at} to "bold"`, `$s${at} is "bold"`];
  };
  const words = 'The lane runs on between wet hedges, and somewhere ahead a dog has begun to bark. '.repeat(3);
  const lines = [':: StoryData\n{"format": "SugarCube", "start": "Hub 0"}', ':: StoryInit'];
  for (let chapter = 0; chapter < chapters; chapter++) lines.push(`<<set ${variableOf(chapter)[0]}>>`);
  for (let chapter = 0; chapter < chapters; chapter++) {
    const [, change, test] = variableOf(chapter);
    const earlier = variableOf(chapter >> 1)[2];
    const errands = Array.from({ length: 9 }, (_, at) => `Errand ${chapter}.${at}`);
    const scenes = [...Array.from({ length: 10 }, (_, at) => `Scene ${chapter}.${at}`), `Hub ${chapter + 1}`];
    lines.push(
      `:: Hub ${chapter}\n${words}${errands.map((name) => `[[${name}]]`).join(' ')}<<if ${test}>>[[Go on|${scenes[0]}]]<</if>>`,
    );
    for (const [at, name] of errands.entries())
      lines.push(`:: ${name}\n${words}${at === 4 ? `<<set ${change}>>` : ''}[[Back|Hub ${chapter}]]`);
    for (const [at, name] of scenes.slice(0, -1).entries()) {
      const shortCut = at === 3 ? `<<if ${earlier}>>[[Hurry|${scenes[at + 2]}]]<<else>>You dawdle.<</if>>` : '';
      lines.push(`:: ${name}\n${words}${shortCut}[[On|${scenes[at + 1]}]]`);
    }
  }
  return `${lines.join('\n')}\n:: Hub ${chapters} [win]\nThe end.\n`;
}
