//! The marks that stand for cells, and the names by which their sides are called.

pub(super) const EMPTY: char = '.';
/// The mark for `-1`, which needs a single character like every other mark.
const MINUS_ONE: char = '−';

/// The marks that mean an empty cell on any board.
const BLANKS: &str = ". _-0·∙";

/// The pairs of marks that two sides may use. If both have equally many pieces, the first of the
/// pair is assumed to have moved first.
const PAIRS: [[char; 2]; 8] = [
    ['x', 'o'],
    ['a', 'b'],
    ['1', '2'],
    ['1', MINUS_ONE],
    ['r', 'y'],
    ['r', 'b'],
    ['❌', '⭕'],
    ['●', '○'],
];

/// Each colour with its round and its square emoji. Any two make a pair, in this order.
const COLOURS: [(&str, [char; 2]); 9] = [
    ("red", ['🔴', '🟥']),
    ("yellow", ['🟡', '🟨']),
    ("blue", ['🔵', '🟦']),
    ("green", ['🟢', '🟩']),
    ("orange", ['🟠', '🟧']),
    ("purple", ['🟣', '🟪']),
    ("brown", ['🟤', '🟫']),
    ("black", ['⚫', '⬛']),
    ("white", ['⚪', '⬜']),
];

/// What the first and the second of a pair are called, whatever their marks.
const USUAL_NAMES: [[&str; 5]; 2] = [
    ["first", "one", "1", "x", "red"],
    ["second", "two", "2", "o", "yellow"],
];

/// The mark that a character is, in lower case, if it is one.
pub(super) fn mark(character: char) -> Option<char> {
    let mark = character.to_ascii_lowercase();
    let is_piece = PAIRS.as_flattened().contains(&mark) || colour(mark).is_some();
    (is_blank(mark) || is_piece).then_some(mark)
}

/// The mark that a whole word is: a character, a number as programs print it, or a colour.
pub(super) fn cell(word: &str) -> Option<char> {
    if let Ok(character) = word.parse() {
        return mark(character);
    }
    let word = word.to_ascii_lowercase().replace(MINUS_ONE, "-");
    if ["none", "null", "empty"].contains(&word.as_str()) {
        return Some(EMPTY);
    }
    // A number is one cell only if it has a point or a sign, since `00` is two cells.
    let number = word.parse().ok().filter(|_| word.contains(['.', '-', '+']));
    match number {
        Some(0.0_f64) => Some('0'),
        Some(1.0) => Some('1'),
        Some(2.0) => Some('2'),
        Some(-1.0) => Some(MINUS_ONE),
        _ => COLOURS
            .iter()
            .find(|&&(name, _)| name == word)
            .map(|(_, [disc, _])| *disc),
    }
}

pub(super) fn is_blank(mark: char) -> bool {
    BLANKS.contains(mark)
}

/// Whether a mark probably means an empty cell. Black and white count, since they are holes on most
/// boards, though discs on some.
pub(super) fn is_usually_empty(mark: char) -> bool {
    is_blank(mark) || matches!(colour(mark), Some("black" | "white"))
}

pub(super) fn colour(mark: char) -> Option<&'static str> {
    let found = COLOURS.iter().find(|(_, shapes)| shapes.contains(&mark));
    found.map(|&(name, _)| name)
}

/// Every pair of marks that two sides may use: the fixed pairs, and any two different colours.
pub(super) fn pairs() -> impl Iterator<Item = [char; 2]> {
    let coloured = || COLOURS.iter().flat_map(|&(_, shapes)| shapes);
    let with_later = move |(index, first)| {
        let later = coloured().skip(index / 2 * 2 + 2);
        later.map(move |second| [first, second])
    };
    (PAIRS.into_iter()).chain(coloured().enumerate().flat_map(with_later))
}

/// What a mark's side is called: `x`, `-1` or `red`.
pub(super) fn name(mark: char) -> String {
    let word = match mark {
        '❌' => Some("x"),
        '⭕' => Some("o"),
        MINUS_ONE => Some("-1"),
        'r' => Some("red"),
        'y' => Some("yellow"),
        '●' => Some("black"),
        '○' => Some("white"),
        _ => colour(mark),
    };
    word.map_or(mark.to_string(), str::to_owned)
}

/// The [`name`] of the side that a word stands for, if it can stand for one.
pub(super) fn side_named(word: &str) -> Option<String> {
    let word = word.to_ascii_lowercase();
    match cell(&word) {
        Some(mark) => (!is_blank(mark)).then(|| name(mark)),
        None => USUAL_NAMES.as_flattened().contains(&&*word).then_some(word),
    }
}

/// Whether two names are both colours, both letters or both numbers.
pub(super) fn are_of_a_kind(one: &str, other: &str) -> bool {
    let kind = |name| (is_colour(name), matches!(name, "x" | "o"));
    kind(one) == kind(other)
}

fn is_colour(name: &str) -> bool {
    COLOURS.iter().any(|&(colour, _)| colour == name)
}

/// The index in `pair` of the mark whose name is `called`.
pub(super) fn own_place(pair: [char; 2], called: &str) -> Option<usize> {
    let is_spelled_out = pair == ['r', 'b'] && matches!(called, "blue" | "black");
    let place = pair.iter().position(|&mark| name(mark) == called);
    place.or(is_spelled_out.then_some(1))
}

/// Like [`own_place`], but also accepts customary names: `Player 2` and `yellow` mean `o`. A colour
/// is not matched in this way if the board's own marks are colours.
pub(super) fn place(pair: [char; 2], called: &str) -> Option<usize> {
    let is_other_colour = is_colour(called) && is_colour(&name(pair[0]));
    let usual = USUAL_NAMES.iter().position(|names| names.contains(&called));
    own_place(pair, called).or(usual.filter(|_| !is_other_colour))
}

/// Replaces the emoji shortcodes of a chat message, such as `:red_circle:`, with the emoji.
pub(super) fn with_emoji(text: &str) -> String {
    let emoji = |name: &str| match name {
        "x" => Some('❌'),
        "o" => Some('⭕'),
        _ if name.contains(char::is_whitespace) => None,
        _ => {
            let has = |word| name.split('_').any(|part| part.eq_ignore_ascii_case(word));
            let (_, shapes) = COLOURS.iter().find(|(colour, _)| has(colour))?;
            Some(shapes[usize::from(has("square"))])
        }
    };
    let (mut changed, mut rest) = (String::new(), text);
    while let Some((before, after)) = rest.split_once(':') {
        let named = after
            .split_once(':')
            .and_then(|(name, rest)| Some((emoji(name)?, rest)));
        let (character, after) = named.unwrap_or((':', after));
        changed.extend(before.chars().chain([character]));
        rest = after;
    }
    changed + rest
}
