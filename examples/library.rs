//! Uses `y_core` as a library: plays a short game with a swap, and prints the winning chain.

use std::error::Error;

use game_of_y::y_core::{Board, Game, Position};

fn main() -> Result<(), Box<dyn Error>> {
    let board = Board::official(3)?;
    let mut game = Game::new(Position::new(board.clone(), true));
    for name in "a5 swap b2 a1 a3 b3 a4 a2 b1 a6".split(' ') {
        let (player, color) = (game.position().player_to_move(), game.position().color_to_move());
        game.play(board.parse_move(name)?)?;
        println!("{player:?}, with {color}: {name}");
    }
    if let Some(outcome) = game.outcome() {
        let chain: Vec<&str> =
            game.position().winning_group().into_iter().map(|cell| board.name(cell)).collect();
        println!("{:?} wins with {}", outcome.player, chain.join(" "));
    }
    Ok(())
}
