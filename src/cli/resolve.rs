//! `sigtail resolve`

use super::alerts::write_alert;
use super::ask::{DaemonArgs, unexpected};
use super::{Failure, Status, print};
use crate::daemon::control::{Reply, Request};

#[derive(clap::Args)]
pub struct Args {
    /// An alert's id, or a signature's for all its alerts
    id: String,
    #[command(flatten)]
    daemon: DaemonArgs,
}

pub fn run(args: Args) -> Result<Status, Failure> {
    let Reply::Alerts(resolved) = args.daemon.ask(&Request::Resolve(args.id.clone()))? else {
        return Err(unexpected());
    };
    if resolved.is_empty() {
        return Err(Failure::new(format_args!("no open alert has the id `{}`; `sigtail alerts` lists them", args.id)));
    }
    print(|out| resolved.iter().try_for_each(|alert| write_alert(alert, None, out)))?;
    Ok(Status::Done)
}
