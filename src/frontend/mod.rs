//! What every front end over the table shares: the typed line, the words for players, the settings,
//! and the requests that it makes of the store and the event loop. Nothing here knows a key or a screen.

pub mod chains;
pub mod club;
pub mod club_words;
pub mod coach_words;
pub mod errands;
pub mod line;
mod marking;
pub mod path;
pub mod progress_words;
mod request;
mod review_words;
mod section;
mod services;
pub mod settings;
pub mod setup;
pub mod speech;
pub mod tutor;
mod words;

pub use request::{Control, Effect, FileRequest, Job, Reply, SaveResult};
pub use section::Section;
pub use services::Services;
pub use settings::{Renaming, Setting, Settings};
pub use words::{Notice, Words};
