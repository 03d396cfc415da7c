//! The last line: the keys that apply now, or the prompt.

use crate::ui::canvas::{Canvas, shorten, width};
use crate::ui::keymap::{self, Binding};
use crate::ui::model::{Mode, Model, Purpose};
use crate::ui::theme::{PLAIN, QUIET};

const GAP: i32 = 2;

pub(super) fn draw(model: &Model, canvas: &mut Canvas) {
    let applying = keymap::bindings(&model.mode).iter().filter_map(|binding| {
        binding.footer.filter(|(_, applies)| applies(model)).map(|(word, _)| (binding, word))
    });
    let mut entries: Vec<(&Binding, &str)> = applying.collect();
    let length = |entries: &[(&Binding, &str)]| -> i32 {
        entries.iter().map(|(binding, word)| width(binding.label) + 1 + width(word) + GAP).sum::<i32>() - GAP
    };
    // The last two entries are the ways out, and always stay.
    while entries.len() > 2 && length(&entries) > canvas.width() {
        entries.remove(entries.len() - 3);
    }
    let keys_start = canvas.width() - length(&entries) - 1;
    let mut x = match &model.mode {
        Mode::Prompt(prompt) => {
            let label = match prompt.purpose {
                Purpose::Command => ":",
                Purpose::SaveAs => "Save as: ",
                Purpose::Comment => "Comment: ",
            };
            let start = canvas.text((0, 0), label, model.theme.accent());
            prompt.edit.draw(&mut canvas.part((start, 0), (canvas.width(), 1)), PLAIN);
            if start + width(prompt.edit.text()) + GAP > keys_start {
                return;
            }
            keys_start
        }
        Mode::Confirm { question, .. } => {
            canvas.text((0, 0), &shorten(question, keys_start - GAP), model.theme.alert()) + GAP
        }
        _ => 0,
    };
    for (binding, word) in entries {
        let start = x;
        x = canvas.text((x, 0), binding.label, model.theme.accent());
        x = canvas.text((x + 1, 0), word, QUIET);
        if let Some(action) = binding.click {
            canvas.button((start, 0), (x - start, 1), action);
        }
        x += GAP;
    }
}
