/// Spearman's coefficient, with tied values sharing their mean rank.
pub fn rank_correlation(xs: &[f64], ys: &[f64]) -> f64 {
    let (xs, ys) = (centred_ranks(xs), centred_ranks(ys));
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    dot(&xs, &ys) / (dot(&xs, &xs) * dot(&ys, &ys)).sqrt()
}

/// Each value's rank, less the mean rank.
fn centred_ranks(values: &[f64]) -> Vec<f64> {
    let mut sorted = values.to_vec();
    sorted.sort_by(f64::total_cmp);
    let rank = |value: &f64| {
        let below = sorted.partition_point(|other| other < value);
        let above = sorted.len() - sorted.partition_point(|other| other <= value);
        (below as f64 - above as f64) / 2.0
    };
    values.iter().map(rank).collect()
}

#[test]
fn correlation_matches_worked_examples() {
    assert_eq!(rank_correlation(&[1.0, 2.0, 3.0], &[5.0, 60.0, 700.0]), 1.0);
    assert_eq!(rank_correlation(&[1.0, 2.0, 3.0], &[3.0, 2.0, 1.0]), -1.0);
    let with_a_tie = rank_correlation(&[1.0, 2.0, 3.0], &[1.0, 1.0, 2.0]);
    assert!((with_a_tie - 0.75_f64.sqrt()).abs() < 1e-12);
}
