//! Where an episode stands when the input ends, and how that is known.

use serde::Serialize;

/// Where a problem stands, the most urgent first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Standing {
    /// It fired, and nothing shows that it has ended.
    Active,
    /// Its message is there, but the input cannot show whether it lasts.
    Suspected,
    Over,
    Harmless,
}

/// An episode's standing, with the ground for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    /// Its messages keep coming until the logs end.
    GoesOn,
    /// The object that it concerns is still in a bad state.
    ObjectUnwell,
    /// It has ended several times and come back each time, as in a crash loop.
    KeepsReturning,
    /// What followed from it is still going on.
    SymptomsGoOn,
    /// It fired, and its signature knows of no end to it so far.
    NotRecovered,
    /// Too few messages to fire, about an object that is still in a bad state.
    UnconfirmedButUnwell,
    /// The logs end before the messages could have been enough to fire.
    LogEndsFirst,
    /// Too few messages to fire, in a log with no times.
    NoTimes,
    /// An old Event in an excerpt, which does not show how its object is now.
    PastedEvent,
    Recovered,
    Rebooted,
    /// Its container was started again, and has stayed up.
    RunsAgain,
    /// Its messages stopped while the logs went on.
    Stopped,
    ObjectWell,
    ObjectGone,
    Harmless,
    /// A near miss that came to nothing. It is no problem.
    Noise,
}

impl Standing {
    pub const fn as_str(self) -> &'static str {
        match self {
            Self::Active => "active",
            Self::Suspected => "suspected",
            Self::Over => "over",
            Self::Harmless => "harmless",
        }
    }

    pub fn is_live(self) -> bool {
        self <= Self::Suspected
    }
}

impl Status {
    pub fn standing(self) -> Standing {
        match self {
            Self::GoesOn | Self::ObjectUnwell | Self::KeepsReturning | Self::SymptomsGoOn | Self::NotRecovered => {
                Standing::Active
            }
            Self::UnconfirmedButUnwell | Self::LogEndsFirst | Self::NoTimes | Self::PastedEvent => Standing::Suspected,
            Self::Recovered
            | Self::Rebooted
            | Self::RunsAgain
            | Self::Stopped
            | Self::ObjectWell
            | Self::ObjectGone
            | Self::Noise => Standing::Over,
            Self::Harmless => Standing::Harmless,
        }
    }

    pub fn is_live(self) -> bool {
        self.standing().is_live()
    }

    /// Follows "it", as in "it has recovered".
    pub const fn words(self) -> &'static str {
        match self {
            Self::GoesOn => "goes on to the end of the logs",
            Self::ObjectUnwell | Self::UnconfirmedButUnwell => "concerns an object that is still unwell",
            Self::KeepsReturning => "keeps coming back",
            Self::SymptomsGoOn => "has effects that go on",
            Self::NotRecovered => "shows no sign of recovery",
            Self::LogEndsFirst => "is still there when the logs end",
            Self::NoTimes => "is in a log with no times",
            Self::PastedEvent => "is an old Event, with nothing to show that it is fixed",
            Self::Recovered => "has recovered",
            Self::RunsAgain => "has not come back since its container restarted",
            Self::Rebooted => "ended with a reboot",
            Self::Stopped | Self::Noise => "stopped while the logs went on",
            Self::ObjectWell => "concerns an object that is well again",
            Self::ObjectGone => "concerns a pod that no longer exists",
            Self::Harmless => "is known to be harmless",
        }
    }
}
