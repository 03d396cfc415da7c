//! Turns keys, clicks and typed lines into the table's commands, or into another screen.

use super::action::Action;
use super::events::{send, with_words};
use super::leaving::{leave_for, leave_game, open_prepared};
use super::state::{Play, Prompt, Purpose};
use super::{files, keys};
use crate::formats::link;
use crate::frontend::club::Errand;
use crate::frontend::line::{Line, Verb};
use crate::frontend::path::typed_path;
use crate::frontend::{Control, FileRequest, Section, Setting, coach_words};
use crate::table::{Command, Step, Wish};
use crate::text;
use crate::ui::host::open;
use crate::ui::screen::{Context, Navigation};
use crate::ui::screens::games::Games;
use crate::ui::screens::help::Help;
use crate::ui::screens::learn;
use crate::ui::screens::new_game::NewGame;
use crate::ui::screens::setup::SetUp;
use crate::ui::screens::shared_link::SharedLink;
use crate::ui::widgets::line_edit::LineEdit;
use crate::y_core::{Move, Player};

pub fn act(play: &mut Play, action: Action, cx: &mut Context<Play>) {
    if play.prompt.is_some() {
        return act_at_prompt(play, action, cx);
    }
    match action {
        Action::Step(direction) => play.board.step(direction),
        Action::Place => send(play, Command::play(Move::Place(play.board.cursor())), cx),
        Action::Do(verb) => match verb.command("", &play.table, cx) {
            Ok(Some(Command::Advise(wish @ (Wish::Hint | Wish::Odds | Wish::Links | Wish::Review)))) => {
                send(play, Command::AdviseAfterAsking(wish), cx)
            }
            _ => obey(play, verb, "", cx),
        },
        Action::NextPair => cx.with_results(Errand::Next),
        Action::GoTo(node) => send(play, Command::Look(Step::To(node)), cx),
        Action::Preview(rank) => send(play, Command::Advise(Wish::Preview(rank)), cx),
        Action::OpenLine => cx.line().open(""),
        Action::Accept | Action::Cancel | Action::Complete => {}
    }
}

pub fn enter_line(play: &mut Play, line: &str, cx: &mut Context<Play>) {
    match Line::parse(line, play.table.position()) {
        Ok(Line::Moves(list)) => send(play, Command::Play(list), cx),
        Ok(Line::Verb(verb, rest)) => obey(play, verb, rest, cx),
        Ok(Line::Game(record)) => open_prepared(play, record, cx),
        Err(cause) => cx.warn(cause),
    }
}

fn obey(play: &mut Play, verb: Verb, rest: &str, cx: &mut Context<Play>) {
    let is_for_the_cursor = rest.is_empty() && matches!(verb, Verb::Label | Verb::Mark | Verb::Erase);
    let at_the_cursor = play.table.game().board().name(play.board.cursor()).to_owned();
    let rest = if is_for_the_cursor { &at_the_cursor } else { rest };
    match verb.command(rest, &play.table, cx) {
        Ok(Some(command)) if command.leaves(play.table.game()) => {
            leave_game(play, cx, |play, cx| send(play, command, cx));
        }
        Ok(Some(command)) => send(play, command, cx),
        Ok(None) => obey_on_screen(play, verb, rest, cx),
        Err(cause) => cx.warn(cause),
    }
}

/// The verbs that are no business of the table's.
fn obey_on_screen(play: &mut Play, verb: Verb, rest: &str, cx: &mut Context<Play>) {
    let (record, path) = (play.table.record(), (!rest.is_empty()).then(|| typed_path(rest)));
    match (verb, path) {
        (Verb::Players, _) => {
            let [first, second] = Player::BOTH.map(|player| record.name(player));
            cx.line().open(&format!("{} {first},{second}", verb.word()));
        }
        (Verb::Comment, _) => {
            play.prompt =
                Some(Prompt { purpose: Purpose::Comment, line: LineEdit::new(record.game.comment()) });
        }
        (Verb::Numbers, _) => play.move_numbers = !play.move_numbers,
        (Verb::Names, _) => {
            let shows_names = !cx.settings.shows_cell_names();
            cx.remember(Setting::CellNames(shows_names));
        }
        (Verb::Panel, _) => {
            let shows_panel = !cx.settings.shows_panel();
            cx.remember(Setting::Panel(shows_panel));
        }
        (Verb::Theme, _) => {
            let theme = cx.window.theme.next();
            cx.window.theme = theme;
            cx.remember(Setting::Theme(theme));
            cx.tell(format!("Theme: {}", theme.name()));
        }
        (Verb::Help, _) => {
            let keys = keys::key_help_at(Some(&play.board));
            cx.navigate(open(Help::new(keys, record.first_learner(), record.game.start())));
        }
        (Verb::Save, path) => cx.save(record, path, false),
        (Verb::Open, Some(path)) => leave_game(play, cx, |_, cx| cx.request(FileRequest::Open(path))),
        (Verb::Open, None) => leave_for(play, cx, |_, cx| open(Games::new(cx))),
        (Verb::Link, _) => match link::write(&record.game) {
            Ok(link) => {
                cx.control(Control::Copy(link.address.clone()));
                cx.navigate(open(SharedLink(link)));
            }
            Err(cause) => cx.warn(text::sentence(cause)),
        },
        (Verb::New, _) => leave_for(play, cx, |play, cx| open(NewGame::new(play.record(), cx))),
        (Verb::SetUp, _) => {
            leave_for(play, cx, |play, _| open(SetUp::new(play.record(), play.board.clone())))
        }
        (Verb::Quit, _) => cx.navigate(Navigation::Quit),
        (Verb::Glossary, None) => {
            let said = with_words(play, |words| coach_words::in_sight(words, Some(play.board.cursor())));
            cx.navigate(learn::explain(&said, record.first_learner()));
        }
        _ => match (Section::parse(verb, rest), Errand::parse(verb, rest)) {
            (Some(Ok(section)), _) => {
                cx.navigate(Navigation::Enter(section, record.first_learner().to_owned()))
            }
            (_, Some(Ok(errand))) => cx.with_results(errand),
            (Some(Err(cause)), _) | (_, Some(Err(cause))) => cx.warn(cause),
            (None, None) => {}
        },
    }
}

fn act_at_prompt(play: &mut Play, action: Action, cx: &mut Context<Play>) {
    let closes = matches!(action, Action::Accept | Action::Cancel);
    match (play.prompt.take_if(|_| closes), action) {
        (Some(Prompt { purpose: Purpose::Comment, line }), Action::Accept) => {
            send(play, Command::Comment(line.text().to_owned()), cx);
        }
        (Some(Prompt { purpose: Purpose::SaveAs, line }), Action::Accept) => {
            files::save_as(play, line.text(), cx)
        }
        (_, Action::Complete) => files::complete_name(play, cx),
        _ => {}
    }
}

/// Nobody is left to press Enter on a half-typed comment.
pub fn end(play: &mut Play, cx: &mut Context<Play>) {
    let line = cx.line().get().map(|line| line.edit.text().to_owned()).unwrap_or_default();
    if play.prompt.as_ref().is_some_and(|prompt| prompt.purpose == Purpose::Comment) {
        act_at_prompt(play, Action::Accept, cx);
    } else if let Ok(Line::Verb(Verb::Comment, text)) = Line::parse(&line, play.table.position()) {
        obey(play, Verb::Comment, text, cx);
    }
    send(play, Command::Flush, cx);
}
