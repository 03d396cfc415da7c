use game_of_y::internals::evaluation::features::{self, MEASURES, MIDDLE, SHAPES};
use game_of_y::internals::evaluation::graph::{KINDS, Kind};
use game_of_y::internals::evaluation::layer_input::{SUMMED, sum_weight};
use game_of_y::internals::evaluation::network::Block;
use game_of_y::internals::evaluation::weights::{BRIDGED, INPUT_ONE, LAYERS, WEIGHT_ONE, WIDTH, rows};
use game_of_y::y_core::{Board, Color};

use super::*;
use crate::games::{Family, Game, Lesson, Turn};
use crate::gradient::{PLAN_ROWS, PLAN_WEIGHT, TRAINED_ROWS, VALUE_WEIGHT};
use crate::rough::RoughRows;
use crate::thinning::{Sample, Thinning};

type Numbers = Vec<f64>;

fn lesson() -> (Board, Lesson) {
    let mut stones = vec![None; 15];
    for (cell, color) in [(1, Color::Black), (6, Color::Black), (7, Color::White), (12, Color::White)] {
        stones[cell] = Some(color);
    }
    let mut policy = vec![0.0; 11];
    (policy[2], policy[8]) = (0.7, 0.3);
    let mut plans = [vec![0.0; 11], vec![0.0; 11]];
    (plans[0][3], plans[1][5], plans[1][9]) = (1.0, 0.5, 0.5);
    (Board::triangle(5).unwrap(), Lesson { stones, mover: Color::Black, policy, plans, value: 0.1 })
}

/// Weights that the engine's bytes hold exactly, with heads that are not zero.
fn test_weights() -> Vec<Row> {
    let mut random = Random::new(1);
    let mut weights = learner::random_weights(&mut random);
    weights.resize(TRAINED_ROWS, matrices::ZERO);
    for head in [rows::POLICY, rows::VALUE].into_iter().chain(PLAN_ROWS) {
        weights[head].fill_with(|| random.fraction() as f32 - 0.5);
    }
    for weight in weights.as_flattened_mut() {
        *weight = (*weight * WEIGHT_ONE as f32).round() / WEIGHT_ONE as f32;
    }
    weights
}

fn gradient_at(weights: &[Row]) -> (Vec<Row>, Losses, Evaluator) {
    let (board, lesson) = lesson();
    let (mut seen, mut gradient) = (Evaluator::new(&board, 1), Gradient::new(weights, 0.0));
    seen.keep_inputs();
    gradient.add(&lesson, &mut seen);
    (gradient.sum.to_vec(), gradient.losses, seen)
}

fn add_product(sum: &mut [f64], inputs: &[f64], matrix: &[Row]) {
    for (input, row) in inputs.iter().zip(matrix).filter(|(input, _)| **input != 0.0) {
        for (sum, &weight) in sum.iter_mut().zip(row) {
            *sum += input * f64::from(weight);
        }
    }
}

fn dot(inputs: &[f64], row: &Row) -> f64 {
    inputs.iter().zip(row).map(|(input, &weight)| input * f64::from(weight)).sum()
}

fn summary(members: &[&Numbers], summed: usize, weight: f64) -> Numbers {
    let channel = |at: usize| members.iter().map(move |member| member[at]);
    (0..WIDTH)
        .map(
            |at| {
                if at < summed { weight * channel(at).sum::<f64>() } else { channel(at).fold(0.0, f64::max) }
            },
        )
        .collect()
}

fn rectified(state: &[f64]) -> Numbers {
    state.iter().map(|value| value.max(0.0)).collect()
}

/// The network again, written plainly and without rounding. Returns the nodes' last activations.
fn smooth_network(weights: &[Row], seen: &Evaluator) -> Vec<Numbers> {
    let graph = &seen.graph;
    let nodes = || KINDS.into_iter().flat_map(|kind| graph.nodes(kind).map(move |node| (kind, node)));
    let mut states = vec![vec![0.0; WIDTH]; graph.node_count()];
    for (kind, node) in nodes() {
        let centred = |measure| (f64::from(measure) - f64::from(MIDDLE)) / f64::from(INPUT_ONE);
        add_product(&mut states[node], &seen.measures[node].0.map(centred), &weights[rows::measures(kind)..]);
        features::shapes(graph, kind, node, |shape| {
            add_product(&mut states[node], &[1.0], &weights[shape..])
        });
    }
    for layer in 0..LAYERS {
        let own: Vec<Numbers> = states.iter().map(|state| rectified(state)).collect();
        let summarise = |members: Vec<&Numbers>| summary(&members, SUMMED, sum_weight(members.len()).into());
        let board = summarise(own.iter().collect());
        for (kind, node) in nodes() {
            let around =
                summarise(graph.links.of(node).iter().map(|&other| &own[usize::from(other)]).collect());
            let ends = graph.bridges.iter().flat_map(|&[a, b]| [(a, b), (b, a)]);
            let far_ends = ends.filter(|&(near, _)| usize::from(near) == node);
            let across =
                summary(&far_ends.map(|(_, far)| &own[usize::from(far)]).collect::<Vec<_>>(), 0, 0.0);
            let inputs = [&own[node][..], &around, &across[..BRIDGED], &[1.0]].concat();
            add_product(&mut states[node], &inputs, &weights[rows::block(layer, kind)..]);
            add_product(&mut states[node], &board, &weights[rows::board(layer)..]);
        }
    }
    states.iter().map(|state| rectified(state)).collect()
}

fn cross_entropy(target: &[f32], logit: impl Fn(usize) -> f64) -> f64 {
    let total: f64 = (0..target.len()).map(|node| logit(node).exp()).sum();
    target.iter().enumerate().map(|(node, &share)| f64::from(share) * (total.ln() - logit(node))).sum()
}

fn smooth_loss(weights: &[Row], seen: &Evaluator, lesson: &Lesson) -> f64 {
    let last = smooth_network(weights, seen);
    let baseline =
        |node: usize| features::URGENCIES[usize::from(seen.playouts.prospects[node].pivotal)].policy_baseline;
    let logit = |node: usize| f64::from(baseline(node)) + dot(&last[node], &weights[rows::POLICY]);
    let policy = cross_entropy(&lesson.policy, logit);
    let plan_loss =
        |(head, plan): (usize, &Vec<f32>)| cross_entropy(plan, |node| dot(&last[node], &weights[head]));
    let plans: f64 = PLAN_ROWS.into_iter().zip(&lesson.plans).map(plan_loss).sum();

    let (all, mut hidden): (Vec<&Numbers>, _) = (last.iter().collect(), vec![0.0; WIDTH]);
    let pooled = [summary(&all, WIDTH, 1.0 / all.len() as f64), summary(&all, 0, 0.0), vec![1.0]].concat();
    add_product(&mut hidden, &pooled, &weights[rows::VALUE_BLOCK..]);
    let odds =
        f64::from(features::value_baseline(&seen.playouts)) + dot(&rectified(&hidden), &weights[rows::VALUE]);
    policy
        + f64::from(PLAN_WEIGHT) * plans
        + f64::from(VALUE_WEIGHT) * ((1.0 + odds.exp()).ln() - f64::from(lesson.value) * odds)
}

#[test]
fn the_gradient_matches_finite_differences() {
    const STEP: f32 = 1.0 / 16384.0;
    let mut weights = test_weights();
    let ((gradient, _, seen), (_, lesson)) = (gradient_at(&weights), lesson());
    let parts = [
        ("shapes", rows::SHAPE, SHAPES),
        ("measures", rows::measures(Kind::Empty), 3 * MEASURES),
        ("first own", rows::block(0, Kind::Empty), WIDTH),
        ("sums", rows::block(3, Kind::Own) + WIDTH, SUMMED),
        ("maxima", rows::block(6, Kind::Other) + WIDTH + SUMMED, WIDTH - SUMMED),
        ("bridges", rows::block(2, Kind::Empty) + 2 * WIDTH, BRIDGED),
        ("bias", rows::block(LAYERS - 1, Kind::Empty) + rows::BIAS, 1),
        ("board", rows::board(5), WIDTH),
        ("policy", rows::POLICY, 1),
        ("plans", PLAN_ROWS[0], PLAN_ROWS.len()),
        ("value", rows::VALUE_BLOCK, rows::TOTAL - rows::VALUE_BLOCK),
    ];
    let mut random = Random::new(2);
    for (name, start, count) in parts {
        // The weights that matter most, and others at random in case a large slope was missed.
        let mut tried: Vec<usize> = (start * WIDTH..(start + count) * WIDTH).collect();
        tried.sort_by(|&a, &b| gradient.as_flattened()[b].abs().total_cmp(&gradient.as_flattened()[a].abs()));
        random.shuffle(&mut tried[8..]);
        let (mut error, mut size) = (0.0, 0.0);
        for &at in &tried[..16] {
            let weight = weights.as_flattened()[at];
            let mut loss_at = |weight: f32| {
                weights.as_flattened_mut()[at] = weight;
                smooth_loss(&weights, &seen, &lesson)
            };
            let slope = (loss_at(weight + STEP) - loss_at(weight - STEP)) / f64::from(2.0 * STEP);
            weights.as_flattened_mut()[at] = weight;
            error += (slope - f64::from(gradient.as_flattened()[at])).powi(2);
            size += slope.powi(2);
        }
        // Rounding to bytes moves a few rectifiers and maxima, so the two cannot agree exactly.
        let share = (error / size).sqrt();
        assert!(share < 0.25, "{name} is out by {share}");
    }
}

fn random_rows(count: usize, random: &mut Random) -> Vec<Row> {
    let row = |_| {
        let size = random.fraction().powi(3);
        std::array::from_fn(|_| (size * (random.fraction() - 0.3)) as f32)
    };
    (0..count).map(row).collect()
}

#[test]
fn a_thinned_sample_is_small_and_adds_up_to_about_the_whole() {
    let slopes = random_rows(2000, &mut Random::new(1));
    let total = |rows: &[Row]| rows.as_flattened().iter().sum::<f32>();
    let mut sample = Sample::default();
    Thinning::new(THINNING).pick(&slopes, 0..slopes.len(), &mut sample);
    assert!(sample.nodes.len() < slopes.len() / 2);
    assert!((total(&sample.slopes) / total(&slopes) - 1.0).abs() < 0.02);

    Thinning::new(0.0).pick(&slopes, 5..25, &mut sample);
    assert_eq!(sample.nodes, Vec::from_iter(5..25));
    assert!(sample.slopes[..] == slopes[5..25]);
}

#[test]
fn a_rough_product_is_near_the_true_one_at_any_scale() {
    let (mut rows, matrix) =
        (random_rows(30, &mut Random::new(1)), &test_weights()[rows::board(0)..][..WIDTH]);
    rows.push(matrices::ZERO);
    let (mut rough, mut products) = (RoughRows::default(), vec![matrices::ZERO; rows.len()]);
    rough.set(&rows);
    rough.multiply(&Block::centred(matrix), &mut products);
    for (row, product) in rows.iter().zip(products) {
        let mut exact = [0.0; WIDTH];
        add_product(&mut exact, &row.map(f64::from), matrix);
        let error: f64 =
            exact.iter().zip(product).map(|(exact, rough)| (exact - f64::from(rough)).powi(2)).sum();
        let size: f64 = exact.iter().map(|exact| exact * exact).sum();
        assert!(error.sqrt() <= 0.02 * size.sqrt());
    }
}

#[test]
fn a_checkpoint_resumes_exactly_and_its_steps_lower_the_loss() {
    let mut learner = Learner::new(test_weights());
    let total = |losses: Losses| losses.policy + losses.value;
    let first_loss = total(gradient_at(&learner.weights).1);
    for _ in 0..2 {
        learner.step(&gradient_at(&learner.weights).0, 0.05);
    }
    let mut resumed = Learner::from_bytes(&learner.to_bytes()).unwrap();
    let (gradient, losses, _) = gradient_at(&learner.weights);
    assert!(total(losses) < 0.9 * first_loss, "{first_loss} became {losses:?}");
    learner.step(&gradient, 0.05);
    resumed.step(&gradient, 0.05);
    assert!(resumed.to_bytes() == learner.to_bytes());
    assert!(Learner::from_bytes(&learner.to_bytes()[4..]).is_err());
}

#[test]
fn a_game_cut_short_in_the_file_is_passed_over() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(GAMES);
    std::fs::write(&path, r#"{"board":{"kind":"Hex","#).unwrap();
    let board = BoardName { kind: Family::Triangle, size: 3, seed: 0 };
    let turns = vec![Turn { cell: 1, value: 800, policy: vec![(1, 750), (4, 250)] }];
    let mut log = Log::open(&path).unwrap();
    log.add(&Game { board, opening: vec![0], turns }).unwrap();

    let mut pool = Pool::default();
    pool.add(log.next().unwrap().unwrap());
    assert!(log.next().unwrap().is_none());
    let (_, lesson) = pool.draw(&mut Starts::default(), &mut Random::new(1)).unwrap();
    assert_eq!((lesson.stones[0], lesson.mover, lesson.value), (Some(Color::Black), Color::White, 0.8));
    assert_eq!(lesson.policy, [0.75, 0.0, 0.0, 0.25, 0.0]);
}

#[test]
fn plans_are_the_later_turns_of_each_player() {
    let board = BoardName { kind: Family::Triangle, size: 3, seed: 0 };
    let turns = (0..4).map(|cell| Turn { cell, value: 500, policy: vec![(cell, 1000)] }).collect();
    let (mut pool, mut starts, mut random) = (Pool::default(), Starts::default(), Random::new(1));
    pool.add(Game { board, opening: vec![], turns });
    let lessons = std::iter::repeat_with(|| pool.draw(&mut starts, &mut random).unwrap().1);
    let first = lessons.take(100).find(|lesson| lesson.policy.len() == 6).unwrap();
    let [opponent, own] =
        first.plans.map(|plan| plan.iter().map(|share| (100.0 * share).round() as u8).collect::<Vec<_>>());
    assert_eq!((opponent, own), (vec![0, 59, 0, 41, 0, 0], vec![0, 0, 100, 0, 0, 0]));
}
