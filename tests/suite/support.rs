//! What the tests share.

use std::path::{Path, PathBuf};
use std::time::Duration;

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use game_of_y::internals::{Archive, Control, Job, Limits, Message, Origin, Random, Session, Theme};
use game_of_y::save::{self, Record};
use game_of_y::y_core::{Board, Cell, Color, Game, Move, Position, Rules};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use tempfile::TempDir;
use unicode_width::UnicodeWidthStr;

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub fn any_board() -> impl Strategy<Value = Board> {
    prop_oneof![
        (2..13usize).prop_map(Board::triangle),
        (1..6usize).prop_map(|rings| Board::official(2 * rings + 1)),
        (5..11usize, any::<u64>()).prop_map(|(size, seed)| Board::mudcrack(size, seed)),
    ]
    .prop_map(Result::unwrap)
}

pub fn any_rules() -> impl Strategy<Value = Rules> {
    prop_oneof![
        Just(Rules::Standard),
        Just(Rules::Master),
        Just(Rules::Misere),
        (1..10usize).prop_map(Rules::Handicap)
    ]
}

pub fn case(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases").join(name)
}

pub fn files_in(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<PathBuf> =
        folder.read_dir().into_iter().flatten().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths
}

/// The rows of a table of cases, without its header.
pub fn table(name: &str) -> Vec<Vec<String>> {
    let text = std::fs::read_to_string(case(name)).unwrap();
    text.lines().skip(1).map(|line| line.split('\t').map(str::to_owned).collect()).collect()
}

pub fn read_file(path: &Path) -> Record {
    save::read(&std::fs::read(path).unwrap()).unwrap()
}

pub fn read_text(text: &str) -> Record {
    save::read(text.as_bytes()).unwrap()
}

pub fn json(record: &Record) -> String {
    save::to_json(record).unwrap()
}

pub fn play(game: &mut Game, moves: &str) {
    for name in moves.split_whitespace() {
        game.play(game.board().parse_move(name).unwrap()).unwrap();
    }
}

pub fn game_on(board: Board, moves: &str) -> Game {
    let mut game = Game::new(Position::new(board, true));
    play(&mut game, moves);
    game
}

pub fn triangle(size: usize, moves: &str) -> Game {
    game_on(Board::triangle(size).unwrap(), moves)
}

/// A game on the triangle, with the pie rule if the rules have it.
pub fn under(rules: Rules, size: usize, moves: &str) -> Game {
    let mut game = Game::new(Position::new(Board::triangle(size).unwrap(), true).with_rules(rules).unwrap());
    play(&mut game, moves);
    game
}

pub fn main_line(game: &Game) -> String {
    game.moves().iter().map(|&mv| game.board().move_name(mv)).collect::<Vec<_>>().join(" ")
}

pub fn random_move(position: &Position, random: &mut Random) -> Option<Move> {
    let moves = position.legal_moves();
    moves.get(random.below(moves.len())).copied()
}

/// The chains that touch all three sides, found by flooding and not by union-find.
pub fn flooded_wins(board: &Board, stone: impl Fn(Cell) -> Option<Color>) -> Vec<(Color, Vec<Cell>)> {
    let mut seen = vec![false; board.cell_count()];
    let mut wins = Vec::new();
    for start in board.cells() {
        let Some(color) = stone(start) else { continue };
        let (mut chain, mut frontier) = (Vec::new(), vec![start]);
        while let Some(cell) = frontier.pop() {
            if stone(cell) == Some(color) && !std::mem::replace(&mut seen[cell.index()], true) {
                chain.push(cell);
                frontier.extend(board.neighbors(cell));
            }
        }
        chain.sort();
        if game_of_y::y_core::Side::ALL
            .iter()
            .all(|&side| board.side(side).iter().any(|cell| chain.contains(cell)))
        {
            wins.push((color, chain));
        }
    }
    wins
}

pub fn assert_one_winner_when_full(board: &Board, seed: u64) {
    let mut random = Random::new(seed);
    for _ in 0..20 {
        let stones: Vec<Color> = board.cells().map(|_| Color::BOTH[random.below(2)]).collect();
        assert_eq!(flooded_wins(board, |cell| Some(stones[cell.index()])).len(), 1);
    }
}

#[track_caller]
pub fn assert_has(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "{part:?} is not in:\n{text}");
    }
}

/// The real game with its real files, driven without a terminal.
pub struct Driver {
    pub session: Session,
    pub folder: TempDir,
    pub window: (u16, u16),
    pub has_quit: bool,
    /// What the engine would be working on.
    pub job: Option<Box<Job>>,
}

impl Driver {
    pub fn new(game: Game) -> Self {
        Self::themed(game, Theme::Tiles)
    }

    pub fn themed(game: Game, theme: Theme) -> Self {
        let (folder, window) = (TempDir::new().unwrap(), (80, 24));
        let archive = Archive::at(&folder.path().join("data"));
        let session = Session::new(Record::new(game), Origin::Flags, archive, theme, window, 1);
        Self { session, folder, window, has_quit: false, job: None }
    }

    /// Another copy of the program, with the same data folder.
    pub fn beside(other: &Self) -> Self {
        let record = Record::new(triangle(11, ""));
        let session = Session::new(
            record,
            Origin::Flags,
            Archive::at(&other.path("data")),
            Theme::Tiles,
            other.window,
            2,
        );
        Self { session, folder: TempDir::new().unwrap(), job: None, ..*other }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn game(&self) -> &Game {
        &self.session.record().game
    }

    pub fn moves(&self) -> String {
        main_line(self.game())
    }

    /// The main lines of the kept games, sorted.
    pub fn kept(&self) -> Vec<String> {
        let mut lines: Vec<String> =
            files_in(&self.path("data/games")).iter().map(|path| main_line(&read_file(path).game)).collect();
        lines.sort();
        lines
    }

    pub fn send(&mut self, event: Event) -> &mut Self {
        if let Event::Resize(columns, rows) = event {
            self.window = (columns, rows);
        }
        self.tell(Message::Input(event))
    }

    pub fn tell(&mut self, message: Message) -> &mut Self {
        for control in self.session.handle(message) {
            match control {
                Control::Quit => self.has_quit = true,
                Control::Think(job) => self.job = job,
                Control::Catalogue => _ = self.tell(Archive::at(&self.path("data")).catalogue()),
                _ => {}
            }
        }
        self
    }

    /// Lets the engine finish its job, repeatably.
    pub fn think(&mut self) -> &mut Self {
        if let Some(job) = self.job.clone() {
            let limits = Limits::threads(1).at_most(200);
            job.task.run(&job.position, &limits, 1, |report| _ = self.tell(Message::Thought(job.id, report)));
        }
        self
    }

    pub fn wait(&mut self, seconds: f64) -> &mut Self {
        self.tell(Message::Elapsed(Duration::from_secs_f64(seconds)))
    }

    /// Types a script. `\n` is Enter, `⎋` Esc, `⌫` Backspace, `⌦` Delete, and `$` this driver's folder.
    pub fn keys(&mut self, script: &str) -> &mut Self {
        for c in script.replace('$', &self.folder.path().display().to_string()).chars() {
            let code = match c {
                '\n' => KeyCode::Enter,
                '\t' => KeyCode::Tab,
                '⎋' => KeyCode::Esc,
                '⌫' => KeyCode::Backspace,
                '⌦' => KeyCode::Delete,
                '←' => KeyCode::Left,
                '→' => KeyCode::Right,
                '↑' => KeyCode::Up,
                '↓' => KeyCode::Down,
                c => KeyCode::Char(c),
            };
            self.send(Event::Key(KeyEvent::from(code)));
        }
        self
    }

    pub fn mouse(&mut self, kind: MouseEventKind, (column, row): (u16, u16)) -> &mut Self {
        self.send(Event::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE }))
    }

    /// Where some text first stands on the screen.
    #[track_caller]
    pub fn find(&self, label: &str) -> (u16, u16) {
        let screen = self.screen();
        let found = screen
            .lines()
            .zip(0..)
            .find_map(|(line, row)| Some((line[..line.find(label)?].width() as u16, row)));
        found.unwrap_or_else(|| panic!("{label:?} is not in:\n{screen}"))
    }

    #[track_caller]
    pub fn click(&mut self, label: &str) -> &mut Self {
        self.mouse(MouseEventKind::Down(MouseButton::Left), self.find(label))
    }

    pub fn buffer(&self) -> Buffer {
        let mut buffer = Buffer::empty(Rect::new(0, 0, self.window.0, self.window.1));
        self.session.draw(&mut buffer);
        buffer
    }

    pub fn screen(&self) -> String {
        self.text_from(0)
    }

    fn text_from(&self, first_column: u16) -> String {
        let buffer = self.buffer();
        let row = |y| {
            let mut line = String::new();
            let mut x = first_column;
            while x < self.window.0 {
                line += buffer[(x, y)].symbol();
                x += buffer[(x, y)].symbol().width().max(1) as u16;
            }
            line.trim_end().to_owned() + "\n"
        };
        (0..self.window.1).map(row).collect()
    }

    /// Asserts that the phrases are on the screen, or wrapped over several lines of the panel.
    #[track_caller]
    pub fn shows(&mut self, phrases: &[&str]) -> &mut Self {
        let squeeze = |text: &str| text.split_whitespace().collect::<String>();
        let screen = self.screen();
        for phrase in phrases {
            let mut panels = (40..self.window.0.min(62)).map(|column| squeeze(&self.text_from(column)));
            let wrapped = || panels.any(|panel| panel.contains(&squeeze(phrase)));
            assert!(screen.contains(phrase) || { wrapped }(), "{phrase:?} is not in:\n{screen}");
        }
        self
    }
}
