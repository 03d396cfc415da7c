//! The ideas that a mistake can miss. Their names are stored in progress and given by `review --json`.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Idea {
    Win,
    Threat,
    Fatal,
    Opening,
    Swap,
    Ladder,
    Intrusion,
    NeedlessAnswer,
    SolidLink,
    DeadCell,
    Centre,
    CloseBlock,
    WrongSide,
    Block,
    Side,
    TwoPurposes,
    Link,
    MustPlay,
}

/// Each idea's fixed name, and what it tells a player to do.
const IDEAS: [(Idea, &str, &str); 18] = [
    (Idea::Win, "win", "Take a win when it is there"),
    (Idea::Threat, "threat", "Stop a win in one"),
    (Idea::Fatal, "fatal", "In misère, keep your sides apart"),
    (Idea::Opening, "opening", "Open with a fair stone"),
    (Idea::Swap, "swap", "Swap strong stones, and only those"),
    (Idea::Ladder, "ladder", "Read a ladder to its end"),
    (Idea::Intrusion, "intrusion", "Answer an intrusion into your link"),
    (Idea::NeedlessAnswer, "needless-answer", "Look round before you answer"),
    (Idea::SolidLink, "solid-link", "Leave a safe link as it is"),
    (Idea::DeadCell, "dead-cell", "Play where a stone still counts"),
    (Idea::Centre, "centre", "Begin near the middle"),
    (Idea::CloseBlock, "close-block", "Block from a distance"),
    (Idea::WrongSide, "wrong-side", "Block the way that is still open"),
    (Idea::Block, "block", "Get in your opponent's way"),
    (Idea::Side, "side", "Look after your weakest side"),
    (Idea::TwoPurposes, "two-purposes", "Find the move with two purposes"),
    (Idea::Link, "link", "Link your stones, by bridges if you can"),
    (Idea::MustPlay, "must-play", "Ask how your opponent would win"),
];

impl Idea {
    pub fn name(self) -> &'static str {
        IDEAS[self as usize].1
    }

    pub fn maxim(self) -> &'static str {
        IDEAS[self as usize].2
    }

    pub fn named(name: &str) -> Option<Self> {
        IDEAS.iter().find(|entry| entry.1 == name).map(|entry| entry.0)
    }

    #[cfg(test)]
    pub fn all() -> [Self; 18] {
        IDEAS.map(|entry| entry.0)
    }
}

#[test]
fn every_idea_is_found_by_its_own_name() {
    assert!(Idea::all().into_iter().all(|idea| Idea::named(idea.name()) == Some(idea)));
}
