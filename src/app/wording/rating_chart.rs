//! A small chart of a rating over time.
//!
//! ```text
//!  1450        .:##
//!          .:######
//!  1100 :##########
//!       11 rated games
//! ```

const HEIGHT: usize = 5;
/// The columns before the bars, for the ratings at the top and the bottom.
const LABEL_WIDTH: usize = 6;
/// A short record gets bars of up to this many columns.
const WIDEST_BAR: usize = 3;
/// The two ends of the scale are multiples of this.
const ROUND: i32 = 50;

/// One bar for each rating, or for every few if they do not fit. One rating alone has no chart.
pub(super) fn rating_chart(ratings: &[i32], width: usize, unicode: bool) -> Vec<String> {
    let columns = width
        .saturating_sub(LABEL_WIDTH)
        .min(WIDEST_BAR * ratings.len());
    if ratings.len() < 2 || columns < 2 {
        return Vec::new();
    }
    // Where each rating has room for a bar, all the bars are equally wide.
    let columns = match columns > ratings.len() {
        true => columns - columns % ratings.len(),
        false => columns,
    };
    let bar = |column| ratings[(column * ratings.len() - 1) / columns];
    let bars: Vec<_> = (1..=columns).map(bar).collect();
    let (least, most) = bars.iter().fold((i32::MAX, 0), |(least, most), &bar| {
        (least.min(bar), most.max(bar))
    });
    let (bottom, top) = ((least - 1) / ROUND * ROUND, (most / ROUND + 1) * ROUND);

    let fills = if unicode {
        " ▁▂▃▄▅▆▇█"
    } else {
        " .:#"
    };
    let fills = Vec::from_iter(fills.chars());
    let full = fills.len() - 1;
    let height =
        |bar: i32| ((bar - bottom) as usize * HEIGHT * full).div_ceil((top - bottom) as usize);
    let row = |row: usize| {
        let label = match row {
            0 => bottom.to_string(),
            _ if row == HEIGHT - 1 => top.to_string(),
            _ => String::new(),
        };
        let fill = |&bar: &i32| fills[height(bar).saturating_sub(row * full).min(full)];
        labelled(&label, &String::from_iter(bars.iter().map(fill)))
    };
    let caption = labelled("", &format!("{} rated games", ratings.len()));
    (0..HEIGHT).rev().map(row).chain([caption]).collect()
}

fn labelled(label: &str, rest: &str) -> String {
    let line = format!("{:>LABEL_WIDTH$}{rest}", format!("{label} "));
    line.trim_end().to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rising_rating_is_a_rising_line() {
        let chart = rating_chart(&[1010, 1100, 1240], 12, false);
        let expected = [
            " 1250     ##",
            "          ##",
            "          ##",
            "        ####",
            " 1000 ..####",
            "      3 rated games",
        ];
        assert_eq!(chart, expected);
    }

    #[test]
    fn a_long_record_fits_the_width_and_ends_on_the_latest_rating() {
        let ratings = [vec![1000; 9999], vec![1049]].concat();
        let chart = rating_chart(&ratings, 40, true);
        assert!(chart.iter().all(|line| line.chars().count() <= 40));
        assert_eq!(chart[0], format!(" 1050{:>35}", '█'));
    }
}
