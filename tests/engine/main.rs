//! The computer players and the analysis, through the library's public face.

mod brute_force;
mod chains;
mod daily;
mod given_lines;
mod jobs;
mod ladder;
mod lessons;
mod levels;
mod maxit;
mod review;
mod support;
mod trace;
