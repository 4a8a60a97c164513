//! `epeire demo`.

use epeire_app::{CrawlChoice, Result};

use super::{serve, summary};
use crate::context::Context;

pub fn run(context: &Context, arguments: serve::Arguments) -> Result {
    let server = (!arguments.no_open).then(|| arguments.listen()).transpose()?;
    let demo = context.app.demo(arguments.chrome.clone())?;
    summary::print(context, &context.open(CrawlChoice::Site)?.crawl_summary()?)?;
    server.map_or(Ok(()), |server| serve::serve(context, server, Some(demo.project.clone()), arguments))
}
