//! What screens share. No widget knows a screen or a file.

pub mod big_digits;
pub mod board;
pub mod chart;
pub mod coach_notes;
pub mod command_line;
pub mod cursor;
pub mod footer;
pub mod keys;
pub mod layout;
pub mod line_edit;
pub mod list;
pub mod panel;
pub mod pointer;
pub mod seats;
pub mod surface;
