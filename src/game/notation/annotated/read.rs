//! Reads an annotated game, and checks every move and number in it.

use super::tokens::{self, Token, tokens};
use super::{AnnotatedGame, MOST_COMMENTS, MOST_SIDE_LINES, is_tag_name};
use crate::game::moves::{is_cell, is_digits, looks_like_a_move};
use crate::game::notation::error::malformed;
use crate::game::notation::settings::{self, StatedRules, is_rule};
use crate::game::notation::{Counting, PositionError, caption, marks, slashes};
use crate::game::{Game, Rules};
use crate::text::sanitize;
use crate::text::words::{is_separator, words};

const START_TAGS: [&str; 3] = ["fen", "start", "position"];
const MOVER_TAGS: [&str; 3] = ["tomove", "sidetomove", "turn"];
const MORE_GAMES: &str = "it holds more than one game: review --each-line reads several";

impl AnnotatedGame {
    /// Reads a game, or gives `None` if the text is of another form.
    pub(crate) fn read(
        rules: Rules,
        text: &str,
        counting: Counting,
    ) -> Option<Result<Self, PositionError>> {
        let standard = Self::read_escaped(rules, text, counting, false)?;
        // Earlier releases escaped `}` and `\` in comments with a backslash, and their files start
        // with these tags. Such a file is read both ways. The reading with escapes is preferred
        // unless it finds fewer moves, as happens if somebody has since typed a backslash before a
        // `}`.
        let may_have_escapes =
            text.starts_with("[First \"") && text.contains("\n[Connect \"") && text.contains('\\');
        let escaped = may_have_escapes.then(|| Self::read_escaped(rules, text, counting, true));
        let size = |read: &Self| {
            read.game.moves().len() + read.side_lines.iter().map(Vec::len).sum::<usize>()
        };
        Some(match (standard, escaped.flatten()) {
            (Ok(read), Some(Ok(old))) if size(&read) > size(&old) => Ok(read),
            (_, Some(Ok(old))) => Ok(old),
            (standard, _) => standard,
        })
    }

    fn read_escaped(
        rules: Rules,
        text: &str,
        counting: Counting,
        has_escapes: bool,
    ) -> Option<Result<Self, PositionError>> {
        let mut tokens = tokens(text);
        tokens.has_escapes = has_escapes;
        let mut tokens = Vec::from_iter(tokens);
        let has_bare_numbers = find_bare_numbers(rules, text, &mut tokens);
        let first = tokens
            .iter()
            .find(|token| !matches!(token, Token::Comment(_)));
        let is_one = match first? {
            Token::Tag(..) => true,
            Token::Unclosed('[') => opens_a_tag(text),
            // A lone `1.5` is more likely a typing mistake than turn 1 with move 5.
            Token::Number(number, _) if is_first(number) => {
                let rest = text.trim_matches(is_separator).get(2..);
                has_bare_numbers || rest.is_some_and(|rest| !rest.is_empty() && !is_digits(rest))
            }
            Token::Move(word) if looks_like_a_move(word) && !text.trim_start().starts_with('{') => {
                // A lone `4?` is somebody asking about a move, so marks count only in a longer
                // text.
                let has_marks = tokens.len() > 3
                    && text.contains(['!', '?'])
                    && tokens.iter().all(
                        |token| !matches!(token, Token::Move(word) if !looks_like_a_move(word)),
                    );
                has_marks || text.contains('{') || matches!(tokens.last(), Some(Token::Result(_)))
            }
            _ => false,
        };
        is_one.then(|| read_tokens(rules, tokens, counting))
    }
}

/// Whether a text starts like a tag, as in `[Event `, and not like a bracketed list of moves or
/// cells.
fn opens_a_tag(text: &str) -> bool {
    let inside = text.trim_start().strip_prefix('[').unwrap_or_default();
    let name = inside.split_once(' ').unwrap_or_default().0;
    is_tag_name(name) && !looks_like_a_move(name) && marks::cell(name).is_none()
}

/// The tags at the head of a text, where comments may stand before and between them.
fn tags(text: &str) -> impl Iterator<Item = (String, String)> {
    let heading = tokens(text).filter(|token| !matches!(token, Token::Comment(_)));
    heading.map_while(|token| match token {
        Token::Tag(name, value) => Some((name.to_owned(), value)),
        _ => None,
    })
}

pub(in crate::game::notation) fn has_tags(text: &str) -> bool {
    tags(text).next().is_some()
}

/// The rules that a game's tags give, if they give any.
pub(in crate::game::notation) fn own_rules(usual: Rules, text: &str) -> Option<Rules> {
    settings(&Vec::from_iter(tags(text))).rules(usual).ok()?
}

/// The settings in a game's tags: the tags themselves, followed by any rules that a descriptive tag
/// such as `Board` or `Game` implies.
fn settings(tags: &[(String, String)]) -> StatedRules {
    let described = tags
        .iter()
        .flat_map(|(name, value)| match &*name.to_ascii_lowercase() {
            "board" => vec![("size", value.clone())],
            "game" | "gametype" | "rules" => caption::rules(value),
            _ => Vec::new(),
        });
    let own = tags.iter().map(|(name, value)| (&name[..], value.clone()));
    own.chain(described).collect()
}

/// Whether a text is turns whose numbers have no dot, and so could pass for moves.
pub(in crate::game::notation) fn has_bare_numbers(rules: Rules, text: &str) -> bool {
    words(text).next().is_some_and(is_first)
        && find_bare_numbers(rules, text, &mut tokens(text).collect())
}

fn is_first(number: &str) -> bool {
    number.trim_start_matches('0') == "1"
}

/// Finds turn numbers that are written without a dot, changes their tokens from moves to numbers,
/// and says whether there were any. Such numbers count from 1, and stand either among moves that
/// are letters or cells, or at the start of each line of a table.
fn find_bare_numbers(rules: Rules, text: &str, tokens: &mut Vec<Token>) -> bool {
    let moves = Vec::from_iter(tokens.iter().filter_map(|token| match token {
        Token::Move(word) => Some(*word),
        _ => None,
    }));
    let has_dots = tokens
        .iter()
        .any(|token| matches!(token, Token::Number(..)));
    if has_dots
        || !moves.first().is_some_and(|word| is_first(word))
        || !moves.iter().all(|word| looks_like_a_move(word))
    {
        return false;
    }
    let is_apart = moves
        .windows(2)
        .all(|pair| !pair.iter().all(|word| is_digits(word)));
    let is_among_names = is_apart
        && match moves[1..] {
            [one, two] => is_cell(one) && is_cell(two),
            [_, _, "2" | "02", ..] => true,
            [one, "2", next, ..] => is_cell(one) && is_cell(next),
            [one, _, number, next, ..] => is_digits(number) && is_cell(one) && is_cell(next),
            _ => false,
        };
    let Some(step) = (is_among_names.then_some(1)).or_else(|| table_width(rules, text)) else {
        return false;
    };
    let moves = tokens
        .iter_mut()
        .filter(|token| matches!(token, Token::Move(_)));
    for token in moves.step_by(step) {
        if let Token::Move(word) = *token
            && is_digits(word)
        {
            *token = Token::Number(word, false);
        }
    }
    true
}

/// The number of words in each line, if the text is a table: numbered lines that each hold a whole
/// turn, or that each hold one move.
fn table_width(rules: Rules, text: &str) -> Option<usize> {
    let is_counted = |token: &Token| matches!(token, Token::Move(_));
    let lines = text
        .lines()
        .map(|line| Vec::from_iter(tokens(line).filter(is_counted)));
    let lines = Vec::from_iter(lines.filter(|words| !words.is_empty()));
    let ((last, full), width) = (lines.split_last()?, lines[0].len());
    let is_numbered = (1..)
        .zip(&lines)
        .all(|(number, line)| matches!(line[0], Token::Move(word) if word.parse() == Ok(number)));
    let is_regular =
        full.iter().all(|line| line.len() == width) && (2..=width).contains(&last.len());
    let is_long_enough = matches!((width, lines.len()), (3, 2..) | (2, 3..));
    (rules.has_gravity() && is_numbered && is_regular && is_long_enough).then_some(width)
}

fn read_tokens(
    rules: Rules,
    mut tokens: Vec<Token>,
    counting: Counting,
) -> Result<AnnotatedGame, PositionError> {
    // This rough check only refuses a huge text early; the exact limits are checked at the end. It
    // is generous because one comment may be written as two tokens (a mark and a text), and may
    // stand in a side line of its own.
    let count = |is_one: fn(&&Token) -> bool| tokens.iter().filter(is_one).count();
    let lines = count(|token| **token == Token::Open);
    let comments = count(|token| matches!(token, Token::Comment(_)));
    if lines > MOST_SIDE_LINES + MOST_COMMENTS || comments > 2 * MOST_COMMENTS {
        check_counts(lines.saturating_sub(comments), comments)?;
    }
    if counting.has_single_digits(rules) {
        split_lone_run(&mut tokens);
    }
    if numbers_each_move(&tokens) {
        tokens.retain(|token| !matches!(token, Token::Number(..)));
    }
    let is_heading = |token: &&Token| matches!(token, Token::Tag(..) | Token::Comment(_));
    let moves = tokens.split_off(tokens.iter().take_while(is_heading).count());
    let (tags, mut body): (Vec<_>, _) =
        (tokens.into_iter()).partition(|token| matches!(token, Token::Tag(..)));
    body.extend(with_passes_as_comments(moves));
    let mut reader = GameReader::new(read_tags(rules, tags)?, &body, counting);
    body.into_iter().try_for_each(|token| reader.take(token))?;
    if !reader.open_lines.is_empty() {
        return Err(malformed("a side line that opens with ( has to end with )"));
    }
    let mut read = reader.read;
    if read.side_lines.len() > MOST_SIDE_LINES {
        // A side line that ends in a comment can be rebuilt from that comment's moves, so it is
        // dropped from the list and does not count towards the limit.
        read.side_lines
            .retain(|line| read.comments.get(line).is_none());
    }
    check_counts(read.side_lines.len(), read.comments.len())?;
    Ok(read)
}

/// Refuses a game with more side lines or comments than a save can hold.
pub(crate) fn check_counts(side_lines: usize, comments: usize) -> Result<(), PositionError> {
    let (count, things, most) = match side_lines > MOST_SIDE_LINES {
        true => (side_lines, "side lines", MOST_SIDE_LINES),
        false => (comments, "comments", MOST_COMMENTS),
    };
    match count <= most {
        true => Ok(()),
        false => Err(malformed(format!(
            "it has {count} {things}, and the limit is {most}"
        ))),
    }
}

/// Turns the rest of a side line into a comment wherever a side passes. Annotators use a pass to
/// show a threat, but a `Game` has no way to play one.
fn with_passes_as_comments(tokens: Vec<Token>) -> Vec<Token> {
    let (mut kept, mut depth) = (Vec::new(), 0);
    // The depth of the line with the pass, and its words so far.
    let mut passed: Option<(i32, Vec<String>)> = None;
    for token in tokens {
        depth += i32::from(token == Token::Open) - i32::from(token == Token::Close);
        if depth > 0 && matches!(token, Token::Move("--" | "Z0" | "pass")) {
            passed.get_or_insert((depth, Vec::new()));
        }
        if let Some((_, words)) = passed.take_if(|(line_depth, _)| depth < *line_depth) {
            kept.push(Token::Comment(words.join(" ")));
        }
        match &mut passed {
            None => kept.push(token),
            Some((_, words)) => words.push(match token {
                Token::Number(number, false) => format!("{number}."),
                Token::Number(number, true) => format!("{number}..."),
                Token::Move(word) => word.to_owned(),
                Token::Comment(text) | Token::Tag(_, text) => text,
                Token::Result(result) => result.unwrap_or("*").to_owned(),
                Token::Open => "(".to_owned(),
                Token::Close => ")".to_owned(),
                Token::Unclosed(bracket) => bracket.to_string(),
            }),
        }
    }
    kept
}

/// Splits a run of digits into single moves if it is the game's only move token, as in
/// `4453 {a trap}`.
fn split_lone_run(tokens: &mut Vec<Token>) {
    let mut counted = (tokens.iter().enumerate())
        .filter(|(_, token)| matches!(token, Token::Move(_) | Token::Number(..)));
    if let (Some((at, &Token::Move(run))), None) = (counted.next(), counted.next())
        && run.len() > 2
        && is_digits(run)
    {
        tokens.splice(at..=at, run.split_inclusive(|_| true).map(Token::Move));
    }
}

/// Whether the numbers count single moves: `1. d1 2. d2 3. e1`.
fn numbers_each_move(tokens: &[Token]) -> bool {
    let is_counted = |token: &&Token| matches!(token, Token::Number(..) | Token::Move(_));
    let counted = Vec::from_iter(tokens.iter().filter(is_counted));
    let is_next = |(number, pair): (usize, &[&Token])| matches!(pair, [Token::Number(word, false), Token::Move(_)] if word.parse() == Ok(number));
    (1..).zip(counted.chunks(2)).all(is_next)
}

/// Reads the tags, and returns the game that they describe as it stands before its first move.
fn read_tags(rules: Rules, tokens: Vec<Token>) -> Result<AnnotatedGame, PositionError> {
    let mut tags = Vec::from_iter(tokens.into_iter().filter_map(|token| match token {
        Token::Tag(name, value) => Some((name.to_owned(), sanitize::one_line(&value))),
        _ => None,
    }));
    let (settings, has_tags) = (settings(&tags), !tags.is_empty());
    settings.check_rules(rules)?;
    let game = match settings.get(&START_TAGS) {
        None | Some("" | "start" | "startpos") => Game::new(rules),
        Some(board) => {
            let board = format!("{board} {}", settings.get(&MOVER_TAGS).unwrap_or_default());
            let refusal = || malformed(sanitize::is_not(board.trim(), "a board with slashes"));
            slashes::read(rules, &board, Counting::FromOne).ok_or_else(refusal)??
        }
    };
    let result = settings.get(&["result"]).and_then(tokens::result);
    tags.retain(|(name, _)| {
        let key = &*settings::key_of(name);
        let is_start = key == "setup" || START_TAGS.contains(&key) || MOVER_TAGS.contains(&key);
        !is_rule(name) && !is_start && (key != "result" || result.is_none())
    });
    Ok(AnnotatedGame {
        tags,
        has_tags,
        game: game.current().clone().into(),
        result: result.flatten(),
        ..AnnotatedGame::default()
    })
}

struct GameReader {
    /// What has been read so far. While a side line is open, `read.game` holds that side line.
    read: AnnotatedGame,
    /// For each open side line, its index in `side_lines` and the game to return to when it closes.
    open_lines: Vec<(usize, Game)>,
    /// Comments at the start of a side line, which are held until the line has a move to attach
    /// them to.
    preface: Option<String>,
    /// How many moves the numbers count before the first one in the text.
    earlier_moves: usize,
    has_ended: bool,
    counting: Counting,
}

impl GameReader {
    /// In a game that starts from a set-up board, the first turn may have any number, and the later
    /// turns count on from it.
    fn new(read: AnnotatedGame, body: &[Token], counting: Counting) -> Self {
        let first_turn = body.iter().find_map(|token| match token {
            Token::Number(number, _) if read.game.is_set_up() => number.parse().ok(),
            Token::Move(_) => Some(1_u16),
            _ => None,
        });
        let earlier_turns = usize::from(first_turn.unwrap_or(1).saturating_sub(1));
        Self {
            earlier_moves: 2 * earlier_turns + read.game.side_to_move().index(),
            read,
            open_lines: Vec::new(),
            preface: None,
            has_ended: false,
            counting,
        }
    }

    fn take(&mut self, token: Token) -> Result<(), PositionError> {
        let AnnotatedGame {
            game,
            comments,
            side_lines,
            ..
        } = &mut self.read;
        match token {
            Token::Comment(text) => match &mut self.preface {
                Some(preface) => *preface += &format!(" {text}"),
                None => comments.add(game.moves(), &text),
            },
            Token::Tag(..) => return Err(malformed(MORE_GAMES)),
            Token::Number(..) | Token::Move(_) if self.has_ended => {
                return Err(malformed(MORE_GAMES));
            }
            Token::Number(number, is_second) => self.take_number(number, is_second)?,
            Token::Move(word) => {
                game.play_words(&[word], self.counting)?;
                comments.add(game.moves(), &self.preface.take().unwrap_or_default());
            }
            Token::Open => {
                let before = game.first_moves(game.moves().len().saturating_sub(1));
                let place = side_lines.len();
                self.open_lines
                    .push((place, std::mem::replace(game, before)));
                side_lines.push(Vec::new());
                self.preface.get_or_insert_default();
            }
            Token::Close => {
                let closed = self.open_lines.pop();
                let (place, left) = closed.ok_or_else(|| malformed("a ) closes no side line"))?;
                side_lines[place] = std::mem::replace(game, left).moves().to_vec();
                comments.add(game.moves(), &self.preface.take().unwrap_or_default());
            }
            Token::Result(_) if !self.open_lines.is_empty() => {}
            Token::Result(result) => self.end_with(result)?,
            Token::Unclosed('{') => {
                return Err(malformed("a comment that opens with { has to end with }"));
            }
            Token::Unclosed(_) => return Err(malformed("write a tag as [Name \"value\"]")),
        }
        Ok(())
    }

    /// Handles a turn number. At the start of a side line, the number says where the line branches
    /// off. Elsewhere it is checked against the moves so far, since a missing move would give all
    /// later moves to the wrong sides.
    fn take_number(&mut self, number: &str, is_second: bool) -> Result<(), PositionError> {
        let turn = number.parse::<u16>().map_or(0, usize::from);
        let before = (2 * turn + usize::from(is_second)).checked_sub(2 + self.earlier_moves);
        if let (Some(_), Some((_, left)), Some(before)) =
            (&self.preface, self.open_lines.last(), before)
        {
            self.read.game = left.first_moves(before);
        }
        let played = self.read.game.moves().len();
        let counted = played + self.earlier_moves;
        if turn == counted / 2 + 1 && (!is_second || counted % 2 == 1) {
            return Ok(());
        }
        let number = sanitize::shortened(number);
        Err(malformed(format!(
            "turn {number} comes after move {played}: each turn has two moves"
        )))
    }

    fn end_with(&mut self, result: Option<&'static str>) -> Result<(), PositionError> {
        self.has_ended = true;
        match self.read.result.zip(result) {
            Some((tag, last)) if tag != last => Err(malformed(format!(
                "the result is {tag} in its tag, and {last} after the moves"
            ))),
            _ => {
                self.read.result = self.read.result.or(result);
                Ok(())
            }
        }
    }
}
