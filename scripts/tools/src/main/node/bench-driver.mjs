// The Node side of scripts/bench: node bench-driver.mjs ENGINE.MJS PEERS-FOLDER
// It reads one request a line, a task and its inputs with tabs between, and answers each with one line.
import { createRequire } from 'node:module';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';

const engine = await import(pathToFileURL(process.argv[2]));
const require = createRequire(`${process.argv[3]}/`);

let dancingLinks;
let qqwing;
let peakBytes = 0;

// Each task turns an input into the work to time, so that making the input ready is not counted.
const tasks = {
  count: (grid) => () => engine.count(grid) === 1,
  rate: (grid) => () => engine.rate(grid).length > 0,
  hint: (grid) => () => engine.hint(grid).length > 0,

  generate(input) {
    const [level, seed] = input.split(' ');
    return () => engine.generate(level, Number(seed)).length === 81;
  },

  'peer-solve'(grid) {
    dancingLinks ??= new (require('@algorithm.ts/sudoku').SudokuSolver)({ childMatrixWidth: 3 });
    const board = Array.from(grid, (symbol) => (symbol === '.' ? -1 : symbol - 1));
    const solution = new Array(81);
    return () => dancingLinks.solve(board, solution);
  },

  // qqwing cannot aim at a grade, so it makes and grades puzzles until one is right. It is quickest when reused.
  'peer-generate'(seed) {
    const QQWing = require('qqwing');
    qqwing ??= new QQWing();
    qqwing.setRecordHistory(true);
    seedMathRandom(Number(seed));
    return () => {
      do {
        qqwing.generatePuzzleSymmetry(QQWing.Symmetry.ROTATE180);
        qqwing.solve();
      } while (qqwing.getDifficulty() !== QQWing.Difficulty.INTERMEDIATE);
      return qqwing.isSolved();
    };
  },
};

const questions = {
  version: () => process.version,
  'peak-bytes': () => peakBytes,
  'kept-bytes'() {
    // The second collection finishes freeing the arrays that the first found dead.
    globalThis.gc();
    globalThis.gc();
    return bytesInUse();
  },
};

// qqwing draws from Math.random. Seeded, it does the same work in every run.
function seedMathRandom(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b9);
  Math.random = () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) / 2 ** 32;
  };
}

function bytesInUse() {
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

function microseconds(task, inputs) {
  const jobs = inputs.map(tasks[task]);
  const start = process.cpuUsage();
  const wrong = jobs.findIndex((job) => !job());
  const { user, system } = process.cpuUsage(start);
  if (wrong >= 0) throw new Error(`${task} gave a wrong answer for ${inputs[wrong]}`);
  peakBytes = Math.max(peakBytes, bytesInUse());
  return user + system;
}

for await (const line of createInterface({ input: process.stdin })) {
  const [name, ...inputs] = line.split('\t');
  console.log(String(name in questions ? questions[name]() : microseconds(name, inputs)));
}
