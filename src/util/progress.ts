/** Told how far a long job has come. `total` is missing where the job cannot know it. */
export type OnProgress = (stage: string, done?: number, total?: number) => void;
