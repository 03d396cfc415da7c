use super::*;
use crate::engine::{Limits, Solver, test_positions};
use crate::y_core::{Cell, Move, Position};

const SHIPPED: &[u8] = include_bytes!("../../../assets/network.bin");

#[test]
fn the_vector_paths_and_the_portable_one_agree_to_the_bit() {
    let network = Network::shipped();
    for (seed, position) in (0..).zip(test_positions(40, 12..60)) {
        let judge = |instructions| {
            let mut evaluator = Evaluator { instructions, ..Evaluator::new(position.board(), seed) };
            evaluator.evaluate(&network, position.stones(), position.color_to_move());
            (evaluator.playouts.stones, evaluator.states, evaluator.value, evaluator.policy)
        };
        let results: Vec<_> = Instructions::available().map(judge).collect();
        assert!(results.iter().all(|result| *result == results[0]), "position {seed}");
    }
}

#[test]
fn every_lane_is_judged_as_union_find_judges_it() {
    for (seed, position) in (0..).zip(test_positions(30, 5..60)) {
        let (board, mover) = (position.board(), position.color_to_move());
        let mut evaluator = Evaluator::new(board, seed);
        evaluator.evaluate(&Network::untrained(), position.stones(), mover);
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
            pivotal += u16::from(winner(&stones) != before);
        }
        assert_eq!(evaluator.playouts.prospects[0].pivotal, pivotal);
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
        assert_eq!(graph.winning_cells(Kind::Own).into_iter().map(Move::Place).collect::<Vec<_>>(), wins);
    }
}

#[test]
fn bridges_join_the_nodes_that_touch_two_empty_cells_side_by_side() {
    for position in test_positions(60, 2..60) {
        let board = position.board();
        let mut graph = Graph::new(board);
        graph.set(position.stones(), position.color_to_move());
        let is_empty = |cell: &Cell| position.stone(*cell).is_none();
        let mut expected = Vec::new();
        for cell in board.cells().filter(is_empty) {
            for &next in board.neighbors(cell).iter().filter(|&next| is_empty(next) && cell < *next) {
                let tips = board.neighbors(cell).iter().filter(|tip| board.neighbors(next).contains(tip));
                let nodes: Vec<u16> = tips.map(|tip| graph.node_of[tip.index()]).collect();
                match nodes[..] {
                    [a, b] if a != b => expected.push([a.min(b), a.max(b)]),
                    _ => assert!(nodes.len() <= 2),
                }
            }
        }
        let mut found: Vec<_> = graph.bridges.iter().map(|&[a, b]| [a.min(b), a.max(b)]).collect();
        found.sort_unstable();
        expected.sort_unstable();
        assert_eq!(found, expected);
    }
}

#[test]
fn the_shipped_weights_are_small_and_read_back_whole() {
    assert!(SHIPPED.len() < 1_000_000);
    let rows = weights::read(SHIPPED).unwrap();
    assert!(weights::read(&weights::write(&rows)).unwrap() == rows);
}

#[test]
fn the_shipped_weights_foresee_proven_results_better_than_the_playouts() {
    let mut errors = [0.0; 2];
    for position in test_positions(60, 12..24) {
        let wins = Solver::new(&position).run(&Limits::threads(1)).to_move_wins.unwrap();
        for (error, network) in errors.iter_mut().zip([Network::shipped(), Network::untrained()]) {
            let mut evaluator = Evaluator::new(position.board(), 1);
            evaluator.evaluate(&network, position.stones(), position.color_to_move());
            *error += (evaluator.value - f32::from(wins)).powi(2);
        }
    }
    let [shipped, playouts] = errors;
    assert!(shipped < playouts, "{errors:?}");
}

#[test]
fn weights_of_the_wrong_shape_are_refused() {
    let refusal = |file: &[u8]| Network::from_bytes(file).unwrap_err().to_string();
    assert!(refusal(b"").contains("no header"));
    assert!(refusal(&SHIPPED[..9]).contains("no header"));
    assert!(refusal(&SHIPPED[14..]).contains("no header"));
    assert!(refusal(&SHIPPED[..1000]).contains("cut short"));
    assert!(refusal(&weights::write(&[[0.0; weights::WIDTH]])).contains("128 bytes, not"));
    assert!(refusal(&[SHIPPED, &[0]].concat()).contains("damaged"));
    let mut changed = SHIPPED.to_vec();
    changed[SHIPPED.len() / 2] ^= 1;
    assert!(refusal(&changed).contains("damaged"));
    let mut narrower = SHIPPED.to_vec();
    narrower[6] = 32;
    assert!(refusal(&narrower).contains("of 32 channels"));
}

#[test]
fn without_a_network_the_value_is_the_playouts_own() {
    for position in test_positions(20, 12..60) {
        let mut evaluator = Evaluator::new(position.board(), 1);
        evaluator.evaluate(&Network::untrained(), position.stones(), position.color_to_move());
        assert!((evaluator.value - evaluator.playouts.win_rate()).abs() < 0.005);
    }
}
