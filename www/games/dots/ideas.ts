// The demonstrations that begin the Dots topics. Their words are in en.json, under "ideas".

import type { Idea } from "../teaching";

const EDGES = "dots 5x2 b1 d1 f1 h1 j1 b5 d5 f5 h5 j5";

export const ideas: Record<string, Idea> = {
  "extra-turn": {
    start: "dots 4x2 b1 d1 f1 h1 b3 d3 f3 h3",
    steps: {
      chain: { overlay: true },
      safe: { best: "d5" },
      open: { moves: "d5 a2", best: "c2" },
      again: { moves: "d5 a2 c2", best: "e2" },
      all: { moves: "d5 a2 c2 e2 g2 i2" },
    },
  },
  "shortest-chain": {
    start: "dots 3x3 a2 b3 d3 e2 g2 g4 e4 g6 f7 d7 c6 a4 a6",
    steps: {
      stuck: { overlay: true },
      long: { moves: "f1", wrong: "f1", overlay: true },
      short: { best: "c2", overlay: true },
      reply: { moves: "c2 b1 d1 f1", overlay: true },
      middle: { moves: "b1 d1", wrong: "b1", overlay: true },
    },
  },
  "handing-back": {
    start: `${EDGES} b3 d3 f3 h3 j3 a2`,
    steps: {
      opened: { overlay: true },
      greedy: { moves: "c2 e2 g2 i2 k2 a4", overlay: true },
      stop: { moves: "c2 e2 g2", best: "k2" },
      reply: { moves: "c2 e2 g2 k2 i2 a4", overlay: true },
      control: { moves: "c2 e2 g2 k2 i2 a4 c4 e4 g4 i4 k4" },
    },
  },
  loops: {
    start: "dots 4x4 b1 d1 a2 a4 a6 a8 b9 d9 e2 e4 e6 e8 c4 c6 g2 g4 g6 f9 h9 i2 i4 i6 i8",
    student: 1,
    steps: {
      loop: { overlay: true },
      greedy: { moves: "c2 b3 d3 b5 d5 b7 d7 c8 f1", overlay: true },
      stop: { moves: "c2 b3 d3 b5 d5", best: "c8" },
      reply: { moves: "c2 b3 d3 b5 d5 c8 b7 d7 f1", overlay: true },
    },
  },
  "long-chain-rule": {
    start: `${EDGES} b3 d3 f3 h3`,
    steps: {
      long: { overlay: true },
      rule: {},
      one: { moves: "k2 k4", wrong: "k2", overlay: true },
      two: { moves: "j3", overlay: true },
      seats: { moves: "j3 a2", overlay: true },
    },
  },
  "early-sacrifice": {
    start: "dots 3x3 d1 e4 g6 g4 c2 d7 d5 b1 g2 a4 b5 b7",
    steps: {
      count: {},
      safe: { moves: "f1 f7", wrong: "f1", overlay: true },
      give: { best: "f3" },
      cut: { moves: "f3 f5", overlay: true },
    },
  },
};
