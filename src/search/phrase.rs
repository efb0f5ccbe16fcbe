//! Looks for one phrase in a message.

use memchr::memmem::Finder;

pub enum Phrase {
    Exact(Box<Finder<'static>>),
    /// Held in lower case.
    AnyCase(Box<Finder<'static>>),
}

impl Phrase {
    pub fn new(bytes: &[u8], ignore_case: bool) -> Self {
        let finder = |bytes: &[u8]| Box::new(Finder::new(bytes).into_owned());
        if ignore_case { Self::AnyCase(finder(&bytes.to_ascii_lowercase())) } else { Self::Exact(finder(bytes)) }
    }

    pub fn find(&self, text: &[u8]) -> Option<usize> {
        match self {
            Self::Exact(finder) => finder.find(text),
            Self::AnyCase(finder) => finder.find(&text.to_ascii_lowercase()),
        }
    }
}
