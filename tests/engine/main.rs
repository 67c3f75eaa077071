//! The computer players and the analysis, through the library's public face.

mod brute_force;
mod chains;
mod given_lines;
mod daily;
mod jobs;
mod ladder;
mod lessons;
mod levels;
mod maxit;
mod review;
mod support;
