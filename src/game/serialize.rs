//! Serde support for the game's types. Deserializing validates the rules and the moves.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Counting, Game, Players, Position, Rules, Side, Size, Variant};
use crate::text::as_text;

as_text!(Variant);
as_text!(Size);
as_text!(Rules);

#[derive(Deserialize, Serialize)]
#[serde(rename = "Position")]
struct PositionFields {
    rules: Rules,
    board: String,
}

impl Serialize for Position {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (rules, board) = (self.rules(), self.to_string());
        PositionFields { rules, board }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Position {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let PositionFields { rules, board } = Deserialize::deserialize(deserializer)?;
        let game = Game::from_position(rules, &board).map_err(Error::custom)?;
        Ok(game.current().clone())
    }
}

#[derive(Deserialize, Serialize)]
#[serde(rename = "Game")]
struct GameFields {
    rules: Rules,
    players: Players,
    position: String,
    undone: String,
    resigned: Option<Side>,
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let fields = GameFields {
            rules: self.rules(),
            players: self.players(),
            position: self.position(),
            undone: self.rules().move_list(self.undone_moves()),
            resigned: self.resigned(),
        };
        fields.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let fields = GameFields::deserialize(deserializer)?;
        let game = Self::from_position_counting(fields.rules, &fields.position, Counting::FromOne);
        let mut game = game.map_err(Error::custom)?.with_players(fields.players);
        game.set_undone(&fields.undone).map_err(Error::custom)?;
        if let Some(side) = fields.resigned {
            game.resign(side).map_err(Error::custom)?;
        }
        Ok(game)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_game_and_a_position_come_back_whole_and_are_checked() {
        let game = Game::from_position(Rules::default(), "7/7/7/7/3oo2/3xx2:127");
        let mut game = game.unwrap().with_players(Players::COMPUTER_FIRST);
        game.undo();
        game.resign(Side::Second).unwrap();
        let json = serde_json::to_string(&(&game, game.current())).unwrap();
        let read = |json: &str| serde_json::from_str::<(Game, Position)>(json);
        assert_eq!(read(&json).unwrap(), (game.clone(), game.current().clone()));
        assert!(read(&json.replace("3xx2", "3x3")).is_err());
        assert!(read(&json.replace("connect 4", "connect 9")).is_err());
    }
}
