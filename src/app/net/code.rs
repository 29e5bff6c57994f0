//! The code that lets a guest in, and the line that the host sends them.

use std::fmt;
use std::str::FromStr;

use rand::TryRng;
use rand::rngs::SysRng;

use crate::text::sanitize;

const DIGITS: usize = 12;

/// Twelve digits, which are written in groups of four so that they can be read aloud.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Code(u64);

impl Code {
    pub(crate) fn random() -> Result<Self, String> {
        let number = SysRng.try_next_u64();
        let number = number.map_err(|cause| format!("cannot make up a code: {cause}"))?;
        Ok(Self(number % 10u64.pow(DIGITS as u32)))
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digits = format!("{:0DIGITS$}", self.0);
        write!(f, "{}-{}-{}", &digits[..4], &digits[4..8], &digits[8..])
    }
}

impl FromStr for Code {
    type Err = String;

    /// Reads a code, ignoring punctuation, since a chat may change the dashes or add a full stop.
    fn from_str(text: &str) -> Result<Self, String> {
        let digits = text.replace(|sign: char| !sign.is_alphanumeric(), "");
        let number = digits.parse().ok().filter(|_| digits.len() == DIGITS);
        number
            .map(Self)
            .ok_or_else(|| sanitize::is_not(text, "a game's code, which has 12 digits"))
    }
}

/// Where a host is, and the code that it asks for. It is shown as the guest's whole command.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Invitation {
    pub(crate) address: String,
    pub(crate) code: Code,
}

impl fmt::Display for Invitation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "connect4 join {} {}", self.address, self.code)
    }
}

impl FromStr for Invitation {
    type Err = String;

    /// Takes `ADDRESS:PORT CODE`, with or without the command before it.
    fn from_str(text: &str) -> Result<Self, String> {
        let is_command = |word: &&str| {
            (["connect4", "join"].iter()).any(|command| command.eq_ignore_ascii_case(word))
        };
        let words = Vec::from_iter(text.split_whitespace().skip_while(is_command));
        let [address, _, ..] = words[..] else {
            return Err("give the address and the code that your friend sent you".to_owned());
        };
        let is_plain = |sign: char| sign.is_ascii_alphanumeric() || ".-_:[]%".contains(sign);
        let is_whole = |(host, port): (&str, &str)| !host.is_empty() && port.parse::<u16>().is_ok();
        if !address.chars().all(is_plain) || !address.rsplit_once(':').is_some_and(is_whole) {
            let wanted = "an address with its port, such as 192.168.1.5:24444";
            return Err(sanitize::is_not(address, wanted));
        }
        Ok(Self {
            address: address.to_owned(),
            code: words[1..].join(" ").parse()?,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_invitation_is_read_as_people_pass_it_on() {
        let line = "connect4 join [::1]:80 0012-3456-7890";
        for text in [
            line,
            " Connect4 JOIN [::1]:80\u{a0}0012\u{2013}3456\u{2013}7890.\r",
            "[::1]:80 0012 3456 7890",
            "join [::1]:80 001234567890",
        ] {
            assert_eq!(text.parse::<Invitation>().unwrap().to_string(), line);
        }
        for (text, cause) in [
            ("localhost:80", "the code"),
            ("localhost 0012-3456-7890", "with its port"),
            ("local\u{1b}host:80 0012-3456-7890", "with its port"),
            ("localhost:80 0012-3456-789", "12 digits"),
            ("localhost:80 OO12-3456-7890", "12 digits"),
        ] {
            assert!(text.parse::<Invitation>().unwrap_err().contains(cause));
        }
    }
}
