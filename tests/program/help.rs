//! What the program says about itself: help, completions and man pages.

use crate::support::{Sandbox, run};

fn commands() -> Vec<String> {
    let help = run("--help", "").out;
    let list = help.lines().skip_while(|line| *line != "Commands:").skip(1);
    let names = list.map_while(|line| line.split_whitespace().next());
    names
        .filter(|&name| name != "help")
        .map(String::from)
        .collect()
}

#[test]
fn every_command_has_examples_completions_and_a_man_page() {
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.run("man pages", "").status, 0);
    let scripts = ["bash", "zsh", "fish", "powershell"];
    let scripts = scripts.map(|shell| run(&format!("completions {shell}"), ""));
    assert!(commands().contains(&"solve".to_owned()));
    for command in commands() {
        run(&format!("{command} --help"), "").says("Examples:");
        let page = sandbox.read(&format!("pages/connect4-{command}.1"));
        assert!(page.contains(".SH SYNOPSIS"), "{page}");
        for script in &scripts {
            script.says(&command);
        }
    }
    run("man", "").says(".TH connect4 1");
}

#[test]
fn a_bad_flag_is_quoted_with_its_control_codes_spelled_out() {
    for flags in ["--level \x1b[2J", "--\x1b[2J", "\x1b[2J", "--seed=\x1b[2J"] {
        run(flags, "").fails(2, r"\u{1b}[2J");
    }
}

#[test]
fn help_at_a_question_is_about_that_question() {
    run("", "help").says("Answer yes to play the computer");
    let second = run("", "yes help");
    second.says("Answer yes to make the first move");
    assert!(!second.out.contains("Answer yes to play the computer"));
    run("", "custom help").says("as in 8x7");
}
