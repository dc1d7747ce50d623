/** The lines of a stream, without their endings. Not readline, which also breaks lines at other characters. */
export async function* readLines(input: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  const decoder = new TextDecoder();
  let unfinished = '';
  for await (const chunk of input) {
    const pieces = decoder.decode(chunk, { stream: true }).split('\n');
    pieces[0] = unfinished + pieces[0];
    unfinished = pieces.pop()!;
    for (const line of pieces) yield line.endsWith('\r') ? line.slice(0, -1) : line;
  }
  unfinished += decoder.decode();
  if (unfinished !== '') yield unfinished;
}
