//! A suite whose one pattern breaks, for the tests of a search's reach. `FAULT` makes it go wrong.

cgt_commands::claims::harness::roll_call!();

mod primes {
    mod search {
        use std::{env, hint::black_box, thread};

        use cgt_commands::claims::harness::{give_up, search};

        fn is_prime(number: u64) -> bool {
            (2..=number.isqrt()).all(|divisor| !number.is_multiple_of(divisor))
        }

        #[test]
        fn the_quadratic_gives_only_primes() {
            search(|claim| {
                let last: u64 = claim.given("last");
                let constants = claim.given_list::<u64>("constants");
                claim.describe("constants", format!("{} of them", constants.len()));
                match env::var("FAULT").as_deref() {
                    Ok("budget") if last > 31 => give_up("no more divisions"),
                    Ok("slow") if last > 31 => thread::park(),
                    Ok("greedy") if last > 31 => {
                        let _held = black_box(vec![1_u8; 1 << 27]);
                        thread::park();
                    }
                    _ => {}
                }
                let values = constants.iter().flat_map(|c| (0..=last).map(move |n| n * n + n + c));
                claim.finds_no("composite value", values.clone().filter(|&value| !is_prime(value)));
                claim.figure("largest", values.max().unwrap());
            });
        }

        #[test]
        fn the_small_primes_are_counted() {
            search(|claim| {
                claim.figure("primes", (2..=claim.given("top")).filter(|&n| is_prime(n)).count())
            });
        }
    }
}
