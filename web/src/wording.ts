// The core's advice, in terms of the page's buttons.

import type { Halt } from "./engine";
import type { Advice, AnswerForm } from "./protocol";

const ANSWERS: Record<AnswerForm, string> = {
  prediction: "Type your prediction, and press Check. The editor is for trying things.",
  drawing: "Draw your pattern. Run shows what it does, and Check hands it in.",
  grid: "Hand in a grid with let answer = ...; or draw one.",
  function:
    "Write your function, and press Check. To try it first, call it on a line under it, and press Run.",
  value: "Hand in your result with let answer = ...; and press Check.",
};

const PLAIN: Partial<Record<Advice["kind"], string>> = {
  firstPage: "Click any cell of a picture to see why it lives or dies.",
  passedBefore: "You have passed this one. Go on, or answer it again.",
  notHandedIn: ANSWERS.value,
  stillOpen: "This task is still open. Hint helps, and Skip moves on.",
  noMoreHints: "That was the last hint. Solution shows an answer.",
  typeSolution: "Put it in yourself to go on, or press Skip.",
  tryAgain: "Try again. Hint helps.",
  tryOrTrace: "Try again. Trace shows your code running, line by line.",
  getHelp: "Try again, or press Hint. Solution shows an answer, and Skip moves on.",
  passStands: "Your earlier pass still stands.",
  handInReport: "Hand in, at the top of the page, gives you a report of your work.",
};

export function wordsFor(advice: Advice): string {
  if (advice.kind === "answer") return ANSWERS[advice.about];
  if (advice.kind === "defineFunction") return `This task needs a function called ${advice.about}.`;
  return PLAIN[advice.kind] ?? "";
}

const KEPT = "Your variables are as they were before this run.";

export const HALTS: Record<Halt, string> = {
  stopped: `Stopped. ${KEPT}`,
  tooDeep: `This went too deep for the browser: too many calls or values inside each other. ${KEPT}`,
  crashed: `This could not be carried out. It may have needed more memory than the browser gives. ${KEPT}`,
};
