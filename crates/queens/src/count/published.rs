//! Counts that others have published. They check an answer, and never supply one.

use super::turns::Turns;

/// OEIS A000170 up to n = 27. Then the reports of the colorsplit-nqueens and pnqueens projects.
const TOTALS: [u128; 30] = [
    1,
    1,
    0,
    0,
    2,
    10,
    4,
    40,
    92,
    352,
    724,
    2680,
    14200,
    73712,
    365_596,
    2_279_184,
    14_772_512,
    95_815_104,
    666_090_624,
    4_968_057_848,
    39_029_188_884,
    314_666_222_712,
    2_691_008_701_644,
    24_233_937_684_440,
    227_514_171_973_736,
    2_207_893_435_808_352,
    22_317_699_616_364_044,
    234_907_967_154_122_528,
    2_564_269_152_506_723_832,
    28_898_919_943_828_158_328,
];

/// OEIS A002562, from n = 1.
const CLASSES: [u128; 27] = [
    1,
    0,
    0,
    1,
    2,
    1,
    6,
    12,
    46,
    92,
    341,
    1787,
    9233,
    45752,
    285_053,
    1_846_955,
    11_977_939,
    83_263_591,
    621_012_754,
    4_878_666_808,
    39_333_324_973,
    336_376_244_042,
    3_029_242_658_210,
    28_439_272_956_934,
    275_986_683_743_434,
    2_789_712_466_510_289,
    29_363_495_934_315_694,
];

/// OEIS A032522, from n = 1.
#[rustfmt::skip]
const HALF_TURN: [u128; 32] = [
    1, 0, 0, 2, 2, 4, 8, 4, 16, 12, 48, 80, 136, 420, 1240, 3000, 8152, 18_104, 44_184, 144_620,
    375_664, 1_250_692, 3_581_240, 11_675_080, 34_132_592, 115_718_268, 320_403_024, 1_250_901_440,
    3_600_075_088, 14_589_438_024, 43_266_334_696, 181_254_386_312,
];

/// OEIS A033148, from n = 1.
#[rustfmt::skip]
const QUARTER_TURN: [u128; 32] = [
    1, 0, 0, 2, 2, 0, 0, 0, 0, 0, 0, 8, 8, 0, 0, 64, 128, 0, 0, 480, 704, 0, 0, 3328, 3264, 0, 0,
    32_896, 43_776, 0, 0, 406_784,
];

/// The published number of solutions of the empty board, to compare a count with.
///
/// Up to n = 27 these are OEIS A000170. Those for 28 and 29 are recent reports, and less settled.
pub fn published_count(n: usize) -> Option<u128> {
    TOTALS.get(n).copied()
}

/// The published number of solutions that differ under rotation and reflection: OEIS A002562.
pub fn published_unique_count(n: usize) -> Option<u128> {
    CLASSES.get(n.checked_sub(1)?).copied()
}

/// The published numbers of solutions that a rotation fixes. They reach further than the totals.
pub fn published_turns(n: usize) -> Option<Turns> {
    let index = n.checked_sub(1)?;
    Some(Turns { half: *HALF_TURN.get(index)?, quarter: QUARTER_TURN[index] })
}
