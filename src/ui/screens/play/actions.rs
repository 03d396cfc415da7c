//! What each key of the playing screen does.

use std::path::PathBuf;

use super::action::Action;
use super::coach::actions as coach;
use super::keys::key_help;
use super::moves::{self, change, look};
use super::prompt::{Prompt, Purpose};
use super::state::Play;
use super::{rematch, seating};
use crate::ui::host::open;
use crate::ui::message::SaveResult;
use crate::ui::screen::{Context, Navigation};
use crate::ui::screens::games::Games;
use crate::ui::screens::help::Help;
use crate::ui::screens::new_game::NewGame;
use crate::ui::screens::setup::SetUp;
use crate::ui::settings::Setting;
use crate::ui::widgets::line_edit::LineEdit;
use crate::y_core::{Game, Move, NodeId, Player};

pub fn act(play: &mut Play, action: Action, cx: &mut Context<Play>) {
    match action {
        Action::Step(direction) => play.board.step(direction),
        Action::Accept => _ = moves::play_for_person(play, &[Move::Place(play.board.cursor())], cx),
        Action::Swap => _ = moves::play_for_person(play, &[Move::Swap], cx),
        Action::Undo => moves::undo(play, cx),
        Action::Redo => moves::redo(play, cx),
        Action::Resign => moves::offer_resignation(play, cx),
        Action::Pause => moves::pause(play, cx),

        Action::StepBack => look(play, Game::step_back),
        Action::StepForward => look(play, Game::step_forward),
        Action::ToStart => look(play, |game| game.go_to(NodeId::ROOT)),
        Action::ToEnd => look(play, |game| while game.step_forward() {}),
        Action::GoTo(node) => look(play, |game| game.go_to(node)),
        Action::Back if play.advice.in_view.preview.is_some() => play.advice.in_view.preview = None,
        Action::Back if play.game().at_end() => play.advice.put_away(),
        Action::Back => look(play, |game| game.go_to(game.end())),
        Action::Variation { forward } => look(play, |game| {
            if !game.switch_variation(forward) {
                cx.tell("There is no variation here. Step back and play a move to start one.");
            }
        }),
        Action::Promote | Action::Delete if play.game().on_main_line() => {
            cx.tell("This is the main line, not a variation.");
        }
        Action::Promote if play.game().is_conceded() => {
            cx.ask("This takes the game's ending back. Go on?", promote)
        }
        Action::Promote => promote(play, cx),
        Action::Delete => cx.ask("Delete this move and those after it?", |play, cx| {
            change(play, Game::delete_from_view, "There is no variation to delete.", cx);
        }),

        Action::Hint => coach::ask_for_hint(play, cx),
        Action::Shading => coach::toggle_shading(play),
        Action::Connections => coach::toggle_connections(play),
        Action::Preview(rank) => coach::preview(play, rank, cx),
        Action::FollowLine => coach::follow_line(play, cx),
        Action::Review => coach::review(play, cx),
        Action::Retry => coach::retry(play, cx),
        Action::BetterMove => coach::show_better_move(play, cx),
        Action::KeepReview => coach::keep_review(play, cx),
        Action::HandOver => seating::hand_over(play, cx),

        Action::Prompt => play.prompt = Some(Prompt::command("")),
        Action::Rename => {
            let [first, second] = Player::BOTH.map(|player| play.record.name(player));
            play.prompt = Some(Prompt::command(&format!("players {first},{second}")));
        }
        Action::Comment => {
            play.prompt = Some(Prompt::new(Purpose::Comment, LineEdit::new(play.game().comment())))
        }
        Action::Complete => {}
        Action::Save => play.keeping.save(&play.record, cx),
        Action::MoveNumbers => play.move_numbers = !play.move_numbers,
        Action::Theme => {
            let theme = cx.window.theme.next();
            cx.window.theme = theme;
            cx.remember(Setting::Theme(theme));
            cx.tell(format!("Theme: {}", theme.name()));
        }

        Action::Help => {
            cx.navigate(open(Help::new(key_help(), play.record.first_learner(), play.position().rules())))
        }
        Action::Open => leave_game(play, cx, |_, cx| {
            let games = Games::new(cx);
            cx.navigate(open(games));
        }),
        Action::NewGame => leave_game(play, cx, |play, cx| {
            let new_game = NewGame::new(&play.record, cx);
            cx.navigate(open(new_game));
        }),
        Action::SetUp => {
            leave_game(play, cx, |play, cx| cx.navigate(open(SetUp::new(&play.record, play.board.clone()))));
        }
        Action::Rematch if play.game().is_over() => leave_game(play, cx, rematch::begin),
        Action::Rematch => cx.tell("A rematch follows a finished game. Press n for a new game."),
        Action::Quit => cx.navigate(Navigation::Quit),
    }
}

/// Leaving a game needs no question, unless it could not be kept.
pub fn leave_game(
    play: &mut Play,
    cx: &mut Context<Play>,
    leave: impl FnOnce(&mut Play, &mut Context<Play>) + 'static,
) {
    play.keeping.keep_clock(&play.record, cx);
    match play.keeping.failure() {
        Some(_) => cx.ask("This game is not saved. Leave it anyway?", leave),
        None => leave(play, cx),
    }
}

pub fn hear_saved(play: &mut Play, path: PathBuf, result: SaveResult, cx: &mut Context<Play>) {
    match result {
        SaveResult::Ask(question) => {
            cx.ask(question, |play, cx| play.keeping.save_as(&play.record, path, true, cx))
        }
        SaveResult::Exported => cx.tell(format!("Saved a diagram as {}", path.display())),
        SaveResult::Saved(omissions) => {
            let omissions = omissions.map(|omissions| format!(", but {omissions}.")).unwrap_or_default();
            cx.tell(format!("Saved as {}{omissions}", path.display()));
            play.keeping.note_saved(path);
        }
    }
}

fn promote(play: &mut Play, cx: &mut Context<Play>) {
    change(play, Game::promote_variation, "There is no variation to promote.", cx);
}
