//! The solver and each of its rules, against brute force on every kind of board.

mod answers;
mod boards;
mod brute_force;
mod other_rules;
mod rules;
mod sure;
