// The other end of `backgroundAnalyst`.
import { parentPort, workerData } from 'node:worker_threads';
import { readMap } from '../../node/read-map.js';
import { doJob, type Jobs, jobsOn } from '../../service/jobs.js';
import { loadDraft } from '../../validate/draft.js';
import type { Briefing } from './analyst.js';

const { text, file, banks, readOptions } = workerData as Briefing;
const source = { ...(await readMap(text, { ...readOptions, file })), banks };
const jobs = jobsOn(source, loadDraft(source).world!);

parentPort!.on('message', ([name, inputs]: [keyof Jobs, Parameters<Jobs[keyof Jobs]>]) => {
  parentPort!.postMessage(doJob(jobs, name, inputs));
});
