//! A level that follows a person's results: up after a win, and down after a loss. Equal steps both
//! ways settle where the person wins half.

use crate::level::Level;

/// In tenths of a level. The first steps are long, to reach any player within a few games.
const START: i32 = 25;
const FIRST_STEPS: [i32; 8] = [8, 6, 5, 4, 4, 3, 3, 2];
const LATER_STEP: i32 = 2;
/// The count may sink under level 1. Otherwise one lucky win would lift a beginner's opponent at once.
const LOWEST: i32 = 2;

/// The level for the next game, given whether the person won each earlier one.
pub fn after(results: impl IntoIterator<Item = bool>) -> Level {
    let steps = FIRST_STEPS.into_iter().chain(std::iter::repeat(LATER_STEP));
    let mut tenths = START;
    for (won, step) in results.into_iter().zip(steps) {
        tenths = (tenths + if won { step } else { -step }).clamp(LOWEST, Level::BEST.tenths());
    }
    Level::nearest(tenths)
}

#[test]
fn a_player_of_any_level_comes_to_win_about_half() {
    let mut random = crate::y_core::Random::new(1);
    // From the gentlest slope of the measured ladder to the steepest, in logits for each tenth.
    for (own, slope) in [10, 20, 30, 40, 50].into_iter().flat_map(|own| [(own, 0.15), (own, 0.5)]) {
        let mut wins = 0;
        for _ in 0..40 {
            let mut results = Vec::new();
            while results.len() < 60 {
                let lead = f64::from(own - after(results.iter().copied()).tenths());
                results.push(random.fraction() < 1.0 / (1.0 + (-slope * lead).exp()));
            }
            wins += results[10..].iter().filter(|&&won| won).count();
        }
        assert!((40..=60).contains(&(100 * wins / (40 * 50))), "level {own}, slope {slope}: {wins}");
    }
}
