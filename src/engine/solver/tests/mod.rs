//! The solver and each of its rules, against brute force on every kind of board.

mod answers;
mod boards;
mod brute_force;
mod rules;
mod sure;
