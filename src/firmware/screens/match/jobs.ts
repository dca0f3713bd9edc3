// All that a match draws beside the well, and its changes of phase, wait here as jobs: one short slice a timer.
import { loop } from "../../play/loop.ts";

/** The lowest bit goes first. */
export const enum Job {
  Phase = 1,
  Look = 2,
  Furniture = 4,
  Notice = 8,
  Own = 16,
  Rival = 32,
  Figures = 64,
  Slots = 128,
  OwnActive = 256,
  RivalsActive = 512,
  Spy = 1024,
  Values = Own | Rival | Figures | Slots | OwnActive | RivalsActive | Spy,
}

/** A bit for each job that waits. */
export let jobs = 0;
let jobTimer = 0;
/** Returns whether the job has more to do. */
let doJob: (job: Job) => boolean;

/** Call it once all timers have been cleared. */
export function resetJobs(worker: (job: Job) => boolean): void {
  jobs = jobTimer = 0;
  doJob = worker;
}

export function addJobs(more: number): void {
  "hot";
  jobs |= more;
  if (!jobTimer) jobTimer = loop.setTimer(onJobTimer, 0);
}

/** `addJobs` for use inside a job, after which the timer is set in any case. */
export function followWith(more: number): void {
  "inline";
  jobs |= more;
}

export function dropJobs(): void {
  jobs = 0;
}

function runJob(): void {
  const job: Job = jobs & -jobs;
  jobs ^= job;
  if (job && doJob(job)) jobs |= job;
}

function onJobTimer(): void {
  "hot";
  jobTimer = 0;
  runJob();
  if (jobs) addJobs(0);
}

/** Draws at once all that waits. A change of phase still gets a slice of its own. */
export function finishJobs(): void {
  const phaseJob = jobs & Job.Phase;
  jobs ^= phaseJob;
  while (jobs) runJob();
  jobs |= phaseJob;
}
