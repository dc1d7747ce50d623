/** Where a line mode reads and writes. */
export interface LineConsole {
  readonly lines: AsyncIterable<string>;
  write(text: string): Promise<void>;
  /** True if a person types the lines, so that their terminal has already shown them. */
  readonly isTyped: boolean;
  /** The width of the terminal that shows the output; undefined for a pipe or a file. */
  readonly columns: number | undefined;
}
