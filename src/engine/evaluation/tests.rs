use super::*;
use crate::engine::test_positions;
use crate::y_core::{Move, Position};

#[test]
fn the_vector_path_and_the_portable_one_agree_to_the_bit() {
    let network = Network::shipped();
    for (seed, position) in (0..).zip(test_positions(60, 12..60)) {
        let [mut chosen, mut portable] = [(); 2].map(|()| Evaluator::new(position.board(), seed));
        chosen.evaluate(&network, position.stones(), position.color_to_move());
        portable.graph.set(position.stones(), position.color_to_move());
        portable.playouts.run(&portable.graph);
        portable.consult(&network);
        assert_eq!(chosen.playouts.stones, portable.playouts.stones);
        assert_eq!(
            (chosen.playouts.won, chosen.value, chosen.policy),
            (portable.playouts.won, portable.value, portable.policy)
        );
    }
}

#[test]
fn every_lane_is_judged_as_union_find_judges_it() {
    for (seed, position) in (0..).zip(test_positions(30, 5..60)) {
        let (board, mover) = (position.board(), position.color_to_move());
        let mut evaluator = Evaluator::new(board, seed);
        evaluator.evaluate(&Network::shipped(), position.stones(), mover);
        let probe = usize::from(evaluator.graph.empty_cells()[0]);
        let mut pivotal = 0;
        for lane in 0..LANES as usize {
            let bit = |lanes: lanes::Lanes| lanes.0[lane / 64] >> (lane % 64) & 1 == 1;
            let filled = &evaluator.playouts.stones[..board.cell_count()];
            assert!(filled.iter().all(|&[own, other]| bit(own) != bit(other)));
            let mut stones: Vec<_> = filled.iter().map(|cell| Some(mover.other_if(bit(cell[1])))).collect();
            assert!(position.stones().iter().zip(&stones).all(|(old, new)| old.is_none() || old == new));
            let winner = |stones: &[_]| Position::from_stones(board.clone(), false, stones, mover).winner();
            let before = winner(&stones);
            assert_eq!(before == Some(mover), bit(evaluator.playouts.won));
            stones[probe] = stones[probe].map(Color::other);
            pivotal += u32::from(winner(&stones) != before);
        }
        assert_eq!(evaluator.playouts.prospects[0].pivotal, pivotal as f32 / LANES as f32);
    }
}

#[test]
fn the_graph_finds_exactly_the_wins_in_one() {
    for mut position in test_positions(200, 1..20) {
        let mut graph = Graph::new(position.board());
        graph.set(position.stones(), position.color_to_move());
        let mut wins = position.legal_moves();
        wins.retain(|&mv| {
            position.advance(mv);
            let won = position.winner().is_some();
            position.undo();
            won
        });
        assert_eq!(graph.winning_cells(Mark::Own).map(Move::Place).collect::<Vec<_>>(), wins);
    }
}

#[test]
fn the_shipped_weights_are_complete() {
    assert_eq!(Network::shipped().to_bytes(), include_bytes!("../../../assets/network.bin"));
}
