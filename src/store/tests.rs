use std::fs;

use super::autosave::{AutosaveDir, Slot};
use super::*;
use crate::game::{Counting, Game, Players, Rules};
use crate::player::Level;

const VERSION_2: &str = include_str!("../../tests/fixtures/version-2.toml");
const VERSION_3: &str = include_str!("../../tests/fixtures/version-3.toml");

fn saved(position: &str, id: Option<u64>) -> SavedGame {
    let saved = SavedGame::new(position.parse().unwrap());
    SavedGame { id, ..saved }
}

#[test]
fn a_version_2_file_opens_whole() {
    let saved: SavedGame = VERSION_2.parse().unwrap();
    assert_eq!(saved.game.position(), "7/7/7/7/3oo2/3xx2:12");
    assert_eq!(saved.names.unwrap(), ["Zoë “Z” McKay", "ÅSA #2"]);
    let Series { best_of, results } = saved.series.unwrap();
    assert_eq!(best_of, Some(5));
    assert_eq!(results.to_string(), "2 won, 1 drawn, 1 lost");
    assert_eq!(
        (saved.id, saved.level.step()),
        (Some(0x1e97ced4fc466fdf), 12)
    );
    assert!(saved.assisted && saved.auto && saved.against_bot);
    assert_eq!(saved.game.rules().move_list(&saved.side_lines[1]), "1 1 2");
}

/// Records that earlier releases wrote hold this id for that file.
#[test]
fn a_save_without_an_id_always_gets_the_same_one() {
    let text = include_str!("../../tests/fixtures/version-1.toml");
    let saved: SavedGame = text.parse().unwrap();
    assert_eq!(saved.id_from_text(), 0x0beafd71a7aab169);
}

#[test]
fn a_version_4_file_opens_whole() {
    let text = include_str!("../../tests/fixtures/version-4.toml");
    let saved: SavedGame = text.parse().unwrap();
    assert_eq!(saved.friend_side(), Some(crate::game::Side::First));
    assert_eq!(saved.to_string(), text);
}

#[test]
fn a_version_3_file_opens_whole() {
    let saved: SavedGame = VERSION_3.parse().unwrap();
    assert_eq!(saved.game.position(), "445");
    assert_eq!(saved.profile.unwrap().to_string(), "Zoë");
    assert_eq!((saved.role, saved.warned), (Role::Study, [true, false]));
    assert!(saved.mixed_levels);
    let Some(Front::Replay(replay, Level::Hard)) = saved.front else {
        panic!("{:?}", saved.front);
    };
    assert_eq!(
        (&*replay.position(), replay.players()),
        ("443", Players::COMPUTER_FIRST)
    );
    assert_eq!(saved.tags["Event"], "Club Night");
    assert_eq!(saved.comments.get(&[]), Some("Zoë's first game"));
    assert_eq!(saved.comments.get(replay.moves()), Some("?! Trap #2"));
}

#[test]
fn saving_over_a_save_keeps_its_owner_s_remarks_once() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game");
    let mut game = saved("44", None);
    game.names = Some(["'\"'' #1\"".to_owned(), "B\\#2".to_owned()]);
    let edited = game
        .to_string()
        .replace("\"4 4\"", "\"4 4\" # Ann's \"Trap\"");
    fs::write(&path, format!("# For Friday\r\n{edited}  #end")).unwrap();
    for _ in 0..2 {
        game.write(&path).unwrap();
        let text = fs::read_to_string(&path).unwrap();
        let remarks = Vec::from_iter(text.lines().skip(1).filter(|line| line.starts_with('#')));
        assert_eq!(remarks, ["# For Friday", "# Ann's \"Trap\"", "#end"]);
        assert_eq!(SavedGame::read(&path).unwrap(), game);
    }
}

#[test]
fn version_2_is_written_only_when_it_is_needed() {
    let is_version_1 = |saved: &SavedGame| saved.to_string().contains("version = 1");
    let mut game = saved("44", None);
    assert!(is_version_1(&game));
    game.level = Level::from_step(12).unwrap();
    for newer in [game, saved("44", Some(1)), saved("7/7/7/7/7/3x3", None)] {
        assert!(!is_version_1(&newer));
        assert_eq!(newer.to_string().parse::<SavedGame>().unwrap(), newer);
    }
}

#[test]
fn a_name_stays_text_and_comes_back_as_it_was() {
    for name in [
        "a\"b",
        "'\"'''",
        "\\n",
        "“Q”",
        "x\u{a0}= 1 # Y",
        "undone = \"\"",
        "李",
    ] {
        let mut game = saved("4", None);
        game.names = Some([check_name(name).unwrap(), "Bo".to_owned()]);
        let retyped = game
            .to_string()
            .replace("second_name = \"Bo\"", "SECOND_NAME = “Bo”");
        assert_eq!(retyped.parse::<SavedGame>().unwrap(), game, "{name}");
    }
    for name in [" ", "a\x1b[2J", "a\nb", "a\u{202e}", &"x".repeat(25)] {
        assert!(check_name(name).is_err(), "{name:?}");
    }
    let escaped = VERSION_2.replace("ÅSA", "\\u001b");
    assert!(matches!(
        escaped.parse::<SavedGame>(),
        Err(LoadError::Damaged(_))
    ));
}

fn with_comment(mut saved: SavedGame, text: &str) -> SavedGame {
    saved.comments.set(&saved.game.moves()[..1], text);
    saved
}

#[test]
fn a_person_is_asked_before_moves_are_lost_and_a_script_before_notes_are() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game");
    let (one, two) = (Some(1), Some(2));
    let noted = |moves, text| with_comment(saved(moves, one), text);
    let (mut undone, mut branched) = (saved("445", one), saved("44", one));
    undone.game.undo();
    branched.side_lines = vec![saved("43", None).game.moves().to_vec()];
    // Each row ends with whether a person is asked, and whether a script is refused.
    for (old, new, expected) in [
        (saved("44", one), saved("445", one), [false, false]),
        (saved("44", None), saved("445", one), [false, false]),
        (saved("445", one), undone, [false, false]),
        (saved("445", one), saved("44", one), [true, false]),
        (saved("44", one), saved("445", two), [true, false]),
        (saved("445", None), saved("446", None), [true, false]),
        (
            saved("7/7/7/7/7/3x3", None),
            saved("4", None),
            [true, false],
        ),
        (
            noted("44", "Good"),
            noted("445", "! Good move"),
            [false, false],
        ),
        (noted("44", "Good"), saved("44", one), [true, true]),
        (noted("44", "Good"), saved("12", None), [true, true]),
        (noted("44", "! Good"), noted("44", "? Good"), [true, true]),
        (branched, saved("44", one), [true, true]),
    ] {
        let refusals = [Consent::CanAsk, Consent::Script].map(|consent| {
            old.overwrite(&path).unwrap();
            let is_refused = new.save_as(&path, consent).is_err();
            let kept = if is_refused { &old } else { &new };
            assert_eq!(&SavedGame::read(&path).unwrap(), kept);
            is_refused
        });
        assert_eq!(refusals, expected, "{old}\n{new}");
    }
    fs::write(&path, "milk").unwrap();
    assert!(matches!(
        Game::default().save(&path),
        Err(SaveError::NotOurs)
    ));
}

fn autosaved(folder: &AutosaveDir) -> Vec<SavedGame> {
    let games = folder.games().into_iter();
    games.map(|path| SavedGame::read(path).unwrap()).collect()
}

#[test]
fn an_autosave_is_neither_rewritten_nor_deleted_from_a_stale_copy() {
    let home = tempfile::tempdir().unwrap();
    let folder = AutosaveDir::in_data_folder(home.path());
    let stale = saved("44", Some(1));
    let newer = with_comment(saved("445", Some(1)), "Mine");
    folder.new_slot(&newer).unwrap().write(&newer).unwrap();
    let path = folder.games().remove(0);
    let claim = || Slot::claim(path.clone()).unwrap().unwrap();
    claim().clear(&stale).unwrap();
    claim().write(&stale).unwrap();
    assert_eq!(SavedGame::read(&path).unwrap(), newer);
    assert!(autosaved(&folder).contains(&stale));

    // Whoever holds the latest copy may take back its moves and notes.
    let mut slot = claim();
    slot.write(&newer).unwrap();
    slot.write(&stale).unwrap();
    assert_eq!(autosaved(&folder), [stale.clone(), stale]);
}

#[test]
fn the_limit_on_autosaves_spares_notes_and_other_profiles() {
    let home = tempfile::tempdir().unwrap();
    let folder = AutosaveDir::in_data_folder(home.path());
    let mut spared = [with_comment(saved("44", None), "Mine"), saved("45", None)];
    spared[1].profile = "Ann".parse().ok();
    let plain = (0..105).map(|id| saved("4", Some(id)));
    for game in spared.iter().cloned().chain(plain) {
        folder.new_slot(&game).unwrap().write(&game).unwrap();
    }
    let left = autosaved(&folder);
    assert!(spared.iter().all(|game| left.contains(game)));
    assert_eq!(left.len(), 102);
}

#[test]
fn any_file_with_a_game_is_imported() {
    let import = |text: &str| import_text(text, Rules::default(), Counting::Unsaid);
    let game: Game = "4455".parse().unwrap();
    for text in [
        "# mine\n4 4 # first\n5 5\n",
        "1. d1 d2\n2. e1 e2\n",
        &game.to_string(),
    ] {
        let imported = import(text).unwrap();
        assert_eq!(imported.saved.game.current(), game.current());
        assert!(imported.is_position);
    }
    assert!(!import(VERSION_2).unwrap().is_position);
    for (text, cause) in [
        ("\n", "no moves"),
        ("# 4455\n", "no moves"),
        ("4\x004\x00\n", "save it as UTF-8"),
        (&VERSION_2[..120], "cut off"),
    ] {
        assert!(
            import(text).unwrap_err().to_string().contains(cause),
            "{text}"
        );
    }
}

#[cfg(unix)]
#[test]
fn saving_through_a_dangling_link_keeps_the_link() {
    use std::os::unix::fs::symlink;

    let folder = tempfile::tempdir().unwrap();
    let at = |name| folder.path().join(name);
    symlink("far", at("link")).unwrap();
    saved("4", None).write(at("link")).unwrap();
    assert!(at("link").is_symlink());
    assert_eq!(Game::load(at("far")).unwrap().position(), "4");
    symlink("circle", at("circle")).unwrap();
    assert!(saved("4", None).write(at("circle")).is_err() && at("circle").is_symlink());
}

/// The mode lets others write but not the owner. Only a superuser may open such a file.
#[cfg(unix)]
#[test]
fn a_file_is_replaced_only_if_this_user_may_write_it() {
    use std::os::unix::fs::PermissionsExt;

    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game");
    saved("4", None).write(&path).unwrap();
    fs::set_permissions(&path, fs::Permissions::from_mode(0o466)).unwrap();
    let may_write = fs::File::options().write(true).open(&path).is_ok();
    assert_eq!(saved("44", None).write(&path).is_ok(), may_write);
    assert_eq!(
        Game::load(&path).unwrap().moves().len(),
        1 + usize::from(may_write)
    );
}
