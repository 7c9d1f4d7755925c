// The shapes of what goes to and comes from src/browser/.

export type FilmName = [request: number, index: number];

/** Under a rule with more than two: each state in words, and its colour if it has one. */
export type States = [description: string, color: string | null][] | null;

export interface Film {
  name: FilmName | null;
  top: string;
  left: string;
  scale: string;
  rows: number;
  cols: number;
  isBoard: boolean;
  states: States;
  frames: { inks: string; caption: string }[];
}

export interface Excerpt {
  source: string;
  line: number;
  parts: [before: string, inside: string, after: string];
}

export interface Diagnostic {
  kind: "diagnostic";
  isError: boolean;
  message: string;
  advice: string[];
  place: Excerpt | null;
  calls: [label: string, place: Excerpt][];
}

export interface Comparison {
  kind: "comparison";
  given: Film;
  right: Film;
  wrong: [row: number, col: number][];
  wrongCount: number;
}

export interface NumberBoard {
  title: string;
  top: number | null;
  left: number;
  rows: string[];
  marked: [row: number, col: number][];
}

export interface TraceStep {
  number: number;
  listing: number;
  line: number;
  calls: string[];
  variables: { name: string; value: string; hasChanged: boolean }[];
  boards: NumberBoard[];
  notes: string[];
}

export interface Trace {
  listings: { lines: string[] }[];
  steps: TraceStep[];
}

export type Shown =
  | { kind: "trace"; trace: Trace }
  | { kind: "text"; text: string }
  | { kind: "prose" | "plot"; html: string }
  | { kind: "code"; code: string; html: string }
  | { kind: "film"; film: Film }
  | {
      kind: "census";
      rows: [count: string, name: string, apgcode: string, seed?: string][];
      remarks: string[];
    }
  | Comparison
  | Diagnostic;

export type AnswerForm = "prediction" | "drawing" | "grid" | "function" | "value";

export type Advice =
  | { kind: "answer"; about: AnswerForm }
  | { kind: "nextLesson"; about: { title: string } }
  | { kind: "defineFunction"; about: string }
  | { kind: "firstPage" | "goOn" | "noTaskHere" | "handInReport" | "passedBefore" | "stillOpen" }
  | {
      kind:
        | "noMoreHints"
        | "typeSolution"
        | "tryAgain"
        | "tryOrTrace"
        | "notHandedIn"
        | "getHelp"
        | "passStands";
    };

export interface Start {
  text: string;
  selection: [from: number, to: number];
}

export type Message =
  | { type: "result" | "reading"; shown: Shown }
  | { type: "note"; text: string }
  | { type: "newStep" | "playground" | "duel" }
  | { type: "verdict"; isPassed: boolean; feedback: Shown[] }
  | { type: "advice"; advice: Advice; offer: Start | null }
  | { type: "gauge"; share: number }
  | { type: "script"; turn: number | null }
  | { type: "panic"; cause: string };

export type Action =
  | { action: "try" | "handIn" | "trace"; text: string }
  | { action: "next" | "back" | "restart" | "hint" | "solution" | "skip" };

export interface Task {
  name: string;
  kind: "predict" | "build" | "write";
  isPassed: boolean;
}

export interface Place {
  address: string;
  number: number | null;
  title: string;
  position: number;
  steps: (Task | null)[];
}

export interface Listing {
  address: string;
  number: number | null;
  title: string;
  tasks: number;
  passed: number;
  isBegun: boolean;
  isFinished: boolean;
}

/** A notebook's cell. */
export interface Draft {
  id: number;
  isProse: boolean;
  text: string;
  /** The line that began it in its file. */
  marker: string | null;
}

export interface Drafts {
  name: string;
  cells: Draft[];
}

export type NotebookOrder =
  | { order: "rewind"; notebook: Drafts }
  | { order: "runNext"; cell: Draft }
  | { order: "export"; notebook: Drafts; hidesCode: boolean };

/** These change the session. All but `notebook` and `class` are answered with the place in the lesson. */
export type Command =
  | { type: "open"; lesson: string | null }
  | { type: "act"; action: Action }
  | { type: "preview"; drawing: string }
  | { type: "notebook"; order: NotebookOrder }
  | { type: "class"; job: ClassJob; form: ClassTerms & ClassFiles };

export type ClassJob = "marks" | "progress" | "handouts";

export interface ClassTerms {
  generations: number;
  edge: string;
  rule: string;
  isFinalOnly: boolean;
  hidden: number;
  rubric: string;
  column: string;
  rows: number;
  cols: number;
  seed: number;
}

interface ClassFiles {
  paths: string[];
  roster: string | null;
  board: string | null;
  /** The turns of the scripts that have ended a worker. */
  crashed: number[];
}

export interface Marks {
  outOf: string;
  rows: { name: string; mark: string; verdict: string; diagnosis: string; notes: string[]; page: string }[];
  strays: string[];
  doubts: string[];
}

export interface ClassOutcome {
  summary?: string;
  marks?: Marks;
  page?: string;
  downloads?: { name: string; about: string; base64: string }[];
  faults?: Diagnostic[];
}

export type Position = [row: number, col: number];
export type Area = [top: number, left: number, height: number, width: number];

export interface Sight {
  area: Area;
  /** The cells along the side of one pixel. */
  scale: number;
}

export type Order =
  | { order: "tick" | "toggle" | "back" | "clear" | "randomise" | "drop" }
  | { order: "step"; generations: number }
  | { order: "pen"; state: number }
  | { order: "undo"; isRedo: boolean }
  | { order: "speed"; speed: string }
  | { order: "stroke"; from: Position; to: Position; isNew: boolean }
  | { order: "surface" | "theme"; name: string }
  | { order: "resize"; rows: number; cols: number }
  | { order: "rule"; text: string }
  | { order: "cancer"; growth: string; odds: string }
  | { order: "open" | "hold"; source: string; isText: boolean }
  | { order: "lift" | "erase"; area: Area }
  | { order: "turn"; isFlip: boolean }
  | { order: "stamp"; at: Position }
  | { order: "copy"; area: Area | null }
  | { order: "save"; path: string };

export interface World {
  inks: string;
  /** The part of the sight that the inks are of. */
  window: Area;
  /** Of each ink, and last of the grid lines. */
  colors: [red: number, green: number, blue: number][];
  generation: number;
  population: number;
  caption: string;
  rule: string;
  states: States;
  /** The state that is drawn. */
  pen: number;
  surface: string;
  cancer: string;
  /** The board, or the box round the live cells. */
  frame: Area;
  isPlaying: boolean;
  /** The cells of a pattern that is about to be put down, from its centre. */
  held: Position[] | null;
  hasFailed: boolean;
  remark: string | null;
  text: string | null;
}

export type DuelOrder =
  | { order: "new"; opponent: string; size: number; seed: number }
  | { order: "look" | "choose" | "computer" | "undo" };

export interface Table {
  board: Film;
  next: Film;
  killed: Position | null;
  score: string;
  player: string;
  enemy: string;
  lastMove: string | null;
  isOver: boolean;
  isComputersTurn: boolean;
  remark: string | null;
}

export type Choices = Record<
  "themes" | "edges" | "surfaces" | "rules" | "growths" | "odds" | "levels",
  string[]
> & {
  patterns: [kind: string, name: string][];
  scripts: [path: string, description: string][];
  rubric: [name: string, about: string, points: number][];
  classNumbers: {
    generations: number;
    mostHidden: number;
    side: [usual: number, least: number, most: number];
    seed: number;
  };
};

export interface Questions {
  verify: [{ address: string }, { title: string | null; text: string; faults: Diagnostic[] } | null];
  notebook: [{ order: { order: "standing"; notebook: Drafts } }, number | null];
  readNotebook: [{ path: string }, { cells: Draft[] } | { fault: string }];
  writeNotebook: [{ notebook: Drafts }, string];
  choices: [object, Choices];
  reference: [object, [subject: string, markdown: string][]];
  play: [{ order: Order; sight: Sight }, World | null];
  duel: [{ order: DuelOrder; cursor: Position | null }, Table | null];
  lessons: [object, { lessons: Listing[]; next: string }];
  report: [{ name: string }, string];
  complete: [{ typed: string }, { start: number; words: { word: string; help: string | null }[] } | null];
  why: [{ film: FilmName; frame: number; row: string; col: string }, string[] | null];
}

export type StoredFile = [path: string, bytes: Uint8Array<ArrayBuffer>];

export const PROGRESS_PATH = "/.life/progress.json";

export interface Job {
  number: number;
  request: string;
  /** Put in place first. */
  files: StoredFile[];
  isReplay: boolean;
  /** Whether it changes the session, and so must outlast the worker. */
  isKept: boolean;
}

export type Reply =
  | { type: "message"; message: string }
  | { type: "wrote"; file: StoredFile }
  | { type: "done"; answer: string; memory: ArrayBuffer | null }
  | { type: "crashed"; isTooDeep: boolean };
