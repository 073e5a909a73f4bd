mod erratum;
mod search;
mod theorem;
mod witness;

fn february(year: u32) -> u32 {
    let is_leap = year.is_multiple_of(if year.is_multiple_of(100) { 400 } else { 4 });
    28 + u32::from(is_leap)
}
