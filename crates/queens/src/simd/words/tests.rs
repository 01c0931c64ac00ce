//! Each back end's operations against their definitions.

use std::array;

use super::*;
use crate::Backend;
use crate::random::Random;

/// Places a queen on each word's lowest column, and keeps the words that leave another row a square.
fn steps<L: WordLanes>(lanes: L, random: &mut Random) {
    let mut words = |()| -> [u16; LANES] {
        array::from_fn(|_| (random.bits() & random.bits() & random.bits()) as u16)
    };
    let ([first, second], mut packed) = ([(); 2].map(&mut words), [0; LANES]);
    let gap = 1 + random.below(15) as u32;
    let bit = lanes.lowest_bit(lanes.load(&first));
    let left = lanes.without(lanes.load(&second), lanes.spread(bit, lanes.gap(gap)));
    let (choice, count) = lanes.nonzero(lanes.min(bit, left));
    lanes.pack(lanes.xor(bit, left), choice, &mut packed);

    let expected = first.into_iter().zip(second).take(L::WORDS).filter_map(|(first, second)| {
        let bit = first & first.wrapping_neg();
        let left = second & !(bit | bit << gap | bit >> gap);
        (bit != 0 && left != 0).then_some(bit ^ left)
    });
    assert_eq!(packed[..count], Vec::from_iter(expected));
}

fn counts<L: WordLanes>(lanes: L, random: &mut Random) {
    let [a, b]: [Bits; 2] = [(); 2].map(|()| array::from_fn(|_| random.bits() | random.bits()));
    let mut source = |_| [random.below(2 * L::SHARING) as u8, u8::MAX][random.below(3) / 2];
    let (sources, mut totals) = ([(); 2].map(|()| array::from_fn(&mut source)), [7; LANES]);
    let (x, y) = (lanes.load_bits(&a), lanes.load_bits(&b));
    let both = lanes.count_bits(lanes.both(x, y));
    let sums = (0..30).fold(lanes.count_bits(lanes.either(x, y)), |sums, _| lanes.add(sums, both));
    lanes.add_counts(sums, &sources, &mut totals);
    let mut one_byte = Bits::default();
    one_byte[random.below(8)] = 0xfe << (8 * random.below(8));
    let one_byte = lanes.load_bits(&one_byte);
    assert!(!lanes.has_full_byte(one_byte) && lanes.has_full_byte(lanes.add(one_byte, one_byte)));

    for (lane, total) in totals.into_iter().enumerate() {
        let own = sources.iter().flat_map(|sources| &sources[2 * lane..][..2]);
        let sums = own.filter(|&&source| source != u8::MAX).map(|&source| {
            let byte = lane / L::SHARING * 2 * L::SHARING + usize::from(source);
            let [a, b] = [a, b].map(|bits| bits[byte / 8].to_le_bytes()[byte % 8]);
            30 * (a & b).count_ones() + (a ^ b).count_ones()
        });
        assert_eq!(total, 7 + sums.sum::<u32>());
    }
}

fn joins<L: WordLanes>(lanes: L, random: &mut Random) {
    let mut sparse = || random.bits() & random.bits() & random.bits();
    let word = sparse() | 1;
    let (others, mut to) = (array::from_fn(|i| if i < 6 { sparse() } else { u64::MAX }), [0; _]);
    let count = lanes.join_disjoint(word, &others, &mut to);
    let expected = others.into_iter().filter(|other| word & other == 0).map(|other| word | other);
    assert_eq!(to[..count], Vec::from_iter(expected));
}

#[test]
fn every_back_end_does_what_the_trait_says() {
    struct Trials;
    impl WordRoutine for Trials {
        type Output = ();
        fn run<L: WordLanes>(self, lanes: L) {
            let random = &mut Random::new(1);
            for _ in 0..200 {
                steps(lanes, random);
                joins(lanes, random);
                counts(lanes, random);
            }
        }
    }
    Backend::available().for_each(|backend| backend.run(Trials));
}
