//! Bounds each square of a long sum by the least and the most that all the others can make.

use crate::grid::{DigitSet, MAX_SIZE};

/// Places in a sum that have one weight and all differ from one another, as bits.
pub(super) fn groups(weights: &[i32], apart: &[u128]) -> Vec<u128> {
    let mut groups = Vec::new();
    let mut rest = u128::MAX >> (u128::BITS as usize - weights.len());
    while rest != 0 {
        let (mut group, mut fitting) = (0_u128, rest);
        while let Some(next) = places(fitting).max_by_key(|&it| (apart[it] & fitting).count_ones())
        {
            group |= 1 << next;
            let alike = places(fitting & apart[next]).filter(|&it| weights[it] == weights[next]);
            fitting = alike.fold(0, |all, place| all | 1 << place);
        }
        groups.push(group);
        rest &= !group;
    }
    groups
}

fn places(mut bits: u128) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let first = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(first)
    })
}

/// The different numbers that make a group's least sum, and those that make its most.
fn extremes(group: u128, options: &[DigitSet]) -> Option<(DigitSet, DigitSet)> {
    let present = places(group).fold(DigitSet::EMPTY, |all, place| all | options[place]);
    let (mut low, mut high) = (DigitSet::EMPTY, DigitSet::EMPTY);
    for own in places(group).map(|place| options[place]) {
        low.insert((present - low - DigitSet::lowest(own.first()?.index())).first()?);
        high.insert(((present - high) & DigitSet::lowest(own.last()?.index() + 1)).last()?);
    }
    Some((low, high))
}

/// None if the total is out of reach.
pub(super) fn narrow(
    weights: &[i32],
    total: i32,
    groups: &[u128],
    options: &mut [DigitSet],
) -> Option<()> {
    let weight = |group: u128| weights[group.trailing_zeros() as usize];
    let (mut least, mut most) = (0, 0);
    for &group in groups {
        let (low, high) = extremes(group, options)?;
        let [one, other] = [low, high].map(|set| set.sum() as i32 * weight(group));
        (least, most) = (least + one.min(other), most + one.max(other));
    }
    (least..=most).contains(&total).then_some(())?;
    let up_to = |limit: i32| DigitSet::lowest(limit.clamp(0, MAX_SIZE as i32) as usize);
    for &group in groups.iter().filter(|&&group| weight(group) != 0) {
        let ((low, high), weight) = (extremes(group, options)?, weight(group));
        let (rise, fall) =
            if weight > 0 { (total - least, most - total) } else { (most - total, total - least) };
        let ceiling = i32::from(low.last()?.get()) + rise / weight.abs();
        let floor = i32::from(high.first()?.get()) - fall / weight.abs();
        places(group).for_each(|place| options[place] &= up_to(ceiling) - up_to(floor - 1));
    }
    Some(())
}
