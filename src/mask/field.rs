//! Whether the value after a name is a credential, or a path, the name of a Secret or the next word of a sentence.

use super::names::{Class, is_one_of};

/// Values that say that there is no credential.
const NO_VALUES: [&str; 17] = [
    "true",
    "false",
    "null",
    "nil",
    "<nil>",
    "none",
    "<none>",
    "yes",
    "no",
    "redacted",
    "<redacted>",
    "[redacted]",
    "<masked>",
    "<hidden>",
    "<set",
    "map[]",
    "undefined",
];
/// How an error goes on after `password: `.
const PROSE: [&str; 32] = [
    "a",
    "an",
    "the",
    "is",
    "not",
    "must",
    "cannot",
    "can't",
    "could",
    "unable",
    "failed",
    "error",
    "invalid",
    "incorrect",
    "wrong",
    "missing",
    "required",
    "expired",
    "empty",
    "unknown",
    "unexpected",
    "authentication",
    "permission",
    "access",
    "context",
    "connection",
    "dial",
    "open",
    "read",
    "get",
    "post",
    "secret",
];

/// How a value is tied to its name.
#[derive(Clone, Copy, PartialEq)]
pub enum Link {
    /// `name=value`, `--name value`, `"name": "value"` and their like.
    Assignment,
    /// `name: value`, which is also how errors are chained.
    Colon,
    /// `name value`, which is mostly prose.
    Space,
    /// `name is value`, which is mostly prose too.
    Verb,
}

impl Link {
    pub fn is_in_sentence(self) -> bool {
        matches!(self, Self::Space | Self::Verb)
    }
}

/// A name that may introduce a credential, and its value.
pub struct Field<'a> {
    /// All the text before the name.
    pub before: &'a [u8],
    pub name: &'a [u8],
    pub class: Class,
    pub link: Link,
    pub value: &'a [u8],
    pub is_quoted: bool,
}

impl Field<'_> {
    pub fn is_secret(&self) -> bool {
        let Self { value, link, .. } = *self;
        match self.class {
            _ if value.starts_with(b"[masked") => true,
            _ if is_no_value(value) => false,
            Class::Password if is_path(value) => !self.is_named(&["pwd"]) && link == Link::Assignment,
            Class::Password => self.is_password(),
            _ if is_path(value) => false,
            Class::Token => self.is_token(),
            Class::Secret if link == Link::Assignment => {
                value.len() >= 6 && (self.is_bare_secret() || !is_object_name(value))
            }
            Class::Secret | Class::Doubtful => self.is_generated(),
        }
    }

    fn is_named(&self, names: &[&str]) -> bool {
        is_one_of(self.name, names)
    }

    /// A mount option, as in Ceph's `-o name=admin,secret=…`, or a single word. Kubernetes quotes the names of Secrets.
    fn is_bare_secret(&self) -> bool {
        let is_option = self.before.ends_with(b",") || self.before.ends_with(b"-o ");
        !self.is_quoted && self.is_named(&["secret"]) && (is_option || self.value.iter().all(u8::is_ascii_alphabetic))
    }

    /// Whether `name: value` goes on like an error.
    fn is_prose(&self) -> bool {
        is_prose(self.value.split(|byte| *byte == b' ').next().unwrap_or(self.value))
    }

    fn is_password(&self) -> bool {
        let value = self.value;
        // `pass` also counts the rounds of fsck and of tests.
        let is_round = self.is_named(&["pass"]) && is_small_number(value.strip_suffix(b":").unwrap_or(value));
        let is_no_word = value.len() >= 6 && has_letters_and_digits(value) && !value.contains(&b'=');
        match self.link {
            _ if is_round => false,
            Link::Assignment => true,
            Link::Colon => !self.is_prose(),
            Link::Space | Link::Verb if self.is_named(&["pass", "pw"]) => false,
            Link::Verb if self.is_quoted => !self.is_prose(),
            // `password is 90days` and `password is base64-encoded` only describe one.
            Link::Verb => {
                let is_chosen = is_no_word && !value.first().is_some_and(u8::is_ascii_digit);
                is_scrambled(value) || (is_chosen && !is_object_name(value.strip_suffix(b".").unwrap_or(value)))
            }
            Link::Space => self.is_quoted || is_no_word || self.is_named(&["requirepass"]),
        }
    }

    fn is_token(&self) -> bool {
        let value = self.value;
        // No sentence holds `api_key` or `X-Api-Key`, and no Secret is named so.
        let is_identifier = self.name.iter().skip(1).any(|byte| byte.is_ascii_uppercase() || *byte == b'_');
        let starts_line =
            self.before.iter().rev().take(32).find(|byte| **byte != b' ').is_none_or(|byte| *byte == b'\n');
        match self.link {
            Link::Assignment => value.len() >= 4 && !is_small_number(value),
            Link::Colon if is_identifier || starts_line => value.len() >= 6 && !self.is_prose(),
            Link::Colon => value.len() >= 6 && !is_object_name(value),
            Link::Space | Link::Verb => is_scrambled(value),
        }
    }

    fn is_generated(&self) -> bool {
        let value = self.value;
        let has = |kind: fn(&u8) -> bool| value.iter().any(kind);
        let is_mixed = has(u8::is_ascii_uppercase) && has(u8::is_ascii_lowercase);
        match self.link {
            // After a bare `key`, hexadecimal digits are mostly the id of a container or a layer.
            _ if is_hexadecimal(value) && self.is_named(&["key", "keys", "session"]) => {
                value.len() >= 16 && self.before.last().is_some_and(|byte| b"?&".contains(byte))
            }
            Link::Verb => is_scrambled(value) && has_letters_and_digits(value),
            Link::Space => looks_random(value) && has_letters_and_digits(value),
            // Docker's `auth` is the base64 of a user and a password, which can be short.
            Link::Assignment if self.is_quoted && self.name == b"auth" => is_mixed && value.len() >= 8,
            Link::Assignment | Link::Colon => {
                let is_one_run = value.iter().all(|byte| byte.is_ascii_alphanumeric() || b"+=".contains(byte));
                looks_random(value) || (value.len() >= 12 && is_one_run && is_mixed && has(u8::is_ascii_digit))
            }
        }
    }
}

/// Whether a word is how an error goes on.
pub fn is_prose(word: &[u8]) -> bool {
    is_one_of(word, &PROSE) || word.ends_with(b":")
}

pub fn is_no_value(value: &[u8]) -> bool {
    let is_variable = |name: &[u8]| name.iter().all(|byte| byte.is_ascii_uppercase() || b"_{}".contains(byte));
    is_one_of(value, &NO_VALUES)
        || value.iter().all(|byte| b"*xX.".contains(byte))
        || ["$(", "(*", "*true", "*false", "0xc0", "{map[", "map[", "&"]
            .iter()
            .any(|it| value.starts_with(it.as_bytes()))
        || value.strip_prefix(b"$").is_some_and(is_variable)
}

fn is_small_number(value: &[u8]) -> bool {
    value.len() < 6 && value.iter().all(u8::is_ascii_digit)
}

pub fn has_letters_and_digits(value: &[u8]) -> bool {
    value.iter().any(u8::is_ascii_digit) && value.iter().any(u8::is_ascii_alphabetic)
}

fn is_hexadecimal(value: &[u8]) -> bool {
    value.iter().all(|byte| byte.is_ascii_hexdigit() || *byte == b'-')
}

/// Base64 can begin with a slash too, but not with a lower-case folder.
fn is_path(value: &[u8]) -> bool {
    let is_folder =
        |part: &[u8]| !part.is_empty() && part.iter().all(|byte| byte.is_ascii_lowercase() || b".-_".contains(byte));
    let from_root = ["/", "./", "../", "~/"].iter().find_map(|root| value.strip_prefix(root.as_bytes()));
    from_root.is_some_and(|rest| rest.is_empty() || rest.split(|byte| *byte == b'/').next().is_some_and(is_folder))
        || [".pem", ".key", ".crt", ".json", ".conf", ".yaml"].iter().any(|ending| value.ends_with(ending.as_bytes()))
}

/// A word, or names such as `kube-system/default-token-x7k2p`, alone or in a list.
fn is_object_name(value: &[u8]) -> bool {
    let value = value.strip_suffix(b":").or(value.strip_suffix(b".")).unwrap_or(value);
    let is_word = value.iter().all(|byte| byte.is_ascii_alphabetic() || *byte == b'\'');
    let has_parts = value.iter().any(|byte| b"-/.".contains(byte))
        && value.iter().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit() || b"-/._,:".contains(byte));
    (is_word || has_parts) && !looks_random(value)
}

/// Like [`looks_random`], but also true of a short run such as `x7Kp9Lw2Qa`, and of one that ends a sentence.
pub fn is_scrambled(value: &[u8]) -> bool {
    let value = value.strip_suffix(b".").unwrap_or(value);
    let has = |kind: fn(&u8) -> bool| value.iter().any(kind);
    let is_mixed_run =
        value.iter().all(u8::is_ascii_alphanumeric) && has(u8::is_ascii_uppercase) && has(u8::is_ascii_lowercase);
    // One number, as in `X509Certificate`, makes three runs at most.
    let runs = || value.chunk_by(|one, next| one.is_ascii_digit() == next.is_ascii_digit()).count();
    looks_random(value) || (value.len() >= 10 && is_mixed_run && runs() > 3)
}

/// Whether a value was generated and not written: a UUID, or long runs that keep changing between digits, lower case
/// and upper case. `CamelCaseWords` and `pod-5d78c9869d-x7k2p` do not.
pub fn looks_random(value: &[u8]) -> bool {
    const SHORTEST: usize = 16;
    if value.len() < SHORTEST || !value.iter().all(|byte| byte.is_ascii_alphanumeric() || b"+/=_-.~%:".contains(byte)) {
        return false;
    }
    let count =
        |text: &[u8], changes: fn(&u8, &u8) -> bool| text.windows(2).filter(|it| changes(&it[0], &it[1])).count();
    let digit_changes = |one: &u8, next: &u8| one.is_ascii_digit() != next.is_ascii_digit();
    if !value.iter().any(u8::is_ascii_uppercase) || !value.iter().any(u8::is_ascii_lowercase) {
        let is_uuid = value.len() == 36 && is_hexadecimal(value);
        let longest = value.split(|byte| !byte.is_ascii_alphanumeric()).max_by_key(|part| part.len()).unwrap_or(value);
        let is_most_of_it = longest.len() >= SHORTEST && longest.len() + 8 >= value.len() && !value.starts_with(b"sha");
        return is_uuid || (is_most_of_it && count(longest, digit_changes) >= 2);
    }
    // Words have runs of lower-case letters, and random text has few.
    let in_words: usize = value.split(|byte| !byte.is_ascii_lowercase()).map(<[u8]>::len).filter(|run| *run >= 3).sum();
    let punctuation = value.iter().filter(|byte| b"_-.:".contains(byte)).count();
    let changes =
        count(value, digit_changes) + count(value, |one, next| one.is_ascii_lowercase() && next.is_ascii_uppercase());
    changes >= 3 && punctuation * 6 <= value.len() && (in_words * 5 < value.len() * 3 || value.ends_with(b"="))
}
