//! Help and usage errors in the user's language.
//!
//! A command's text is `about-<path>`, with an `example-<path>`. An argument's is `help-<path>-<name>`,
//! or else `help-<name>`.

use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, ArgAction, Command, CommandFactory, FromArgMatches};
use epeire_app::input::without_password;

use crate::cli::Cli;
use crate::locale::{tell, text};

pub fn parse(arguments: impl IntoIterator<Item = std::ffi::OsString>) -> Cli {
    let parsed =
        command().try_get_matches_from(arguments).and_then(|matches| Cli::from_arg_matches(&matches));
    parsed.unwrap_or_else(|error| match explain(&error) {
        Some(message) => {
            tell(&format!("{} {message}\n{}", say!("error-label"), say!("usage-hint")));
            std::process::exit(2)
        }
        None => error.exit(),
    })
}

pub fn command() -> Command {
    let help = Arg::new("help").short('h').long("help").action(ArgAction::Help).global(true);
    let version = Arg::new("version").short('V').long("version").action(ArgAction::Version);
    translate(
        Cli::command().disable_help_flag(true).disable_version_flag(true).arg(help).arg(version),
        "epeire",
    )
}

fn translate(command: Command, path: &str) -> Command {
    let example = format!("example-{path}");
    let examples = text()
        .has(&example)
        .then(|| format!("{}\n  {}", say!("heading-examples"), say!(&example).replace('\n', "\n  ")));
    let positionals: Vec<_> = command.get_positionals().map(|argument| argument.get_id().clone()).collect();
    command
        .about(say!(&format!("about-{path}")))
        .long_about(None)
        .after_help(examples.unwrap_or_default())
        .help_template(format!(
            "{{about}}\n\n{} {{usage}}\n\n{{all-args}}{{after-help}}",
            say!("heading-usage")
        ))
        .subcommand_help_heading(say!("heading-commands"))
        .disable_help_subcommand(true)
        .max_term_width(110)
        .mut_args(|argument| {
            let name = argument.get_long().unwrap_or(argument.get_id().as_str()).replace('_', "-");
            let own = format!("help-{path}-{name}");
            let heading = match argument.get_help_heading() {
                Some(group) => format!("heading-{group}"),
                None if argument.is_global_set() => "heading-everywhere".to_owned(),
                None if argument.is_positional() => "heading-arguments".to_owned(),
                None => "heading-options".to_owned(),
            };
            let takes_values = argument.get_action().takes_values();
            // Under a heading of our own, clap would sort positionals by name.
            let place = positionals.iter().position(|id| id == argument.get_id());
            let order = place.unwrap_or(argument.get_display_order());
            let argument = argument
                .display_order(order)
                .help(say!(&if text().has(&own) { own } else { format!("help-{name}") }))
                .help_heading(say!(&heading));
            if takes_values {
                argument.hide_possible_values(true).hide_default_value(true).hide_env(true)
            } else {
                argument
            }
        })
        .mut_subcommands(|subcommand| {
            let path = format!("{path}-{}", subcommand.get_name());
            translate(subcommand, path.trim_start_matches("epeire-"))
        })
}

/// `None` leaves the error, or the help that was asked for, to clap.
fn explain(error: &clap::Error) -> Option<String> {
    let part = |kind| error.get(kind).map(ToString::to_string).filter(|part| !part.is_empty());
    let argument = part(ContextKind::InvalidArg).as_deref().map(without_password);
    let value = part(ContextKind::InvalidValue).as_deref().map(without_password);
    let message = match error.kind() {
        ErrorKind::UnknownArgument => say!("usage-unknown", argument = argument?),
        ErrorKind::InvalidSubcommand => {
            say!("usage-unknown", argument = without_password(&part(ContextKind::InvalidSubcommand)?))
        }
        ErrorKind::MissingRequiredArgument => say!("usage-missing", argument = argument?),
        ErrorKind::InvalidValue if value.is_none() => say!("usage-needs-value", argument = argument?),
        ErrorKind::InvalidValue => say!(
            "usage-not-among",
            argument = argument?,
            value = value?,
            known = part(ContextKind::ValidValue)?
        ),
        ErrorKind::ValueValidation => {
            let cause = std::error::Error::source(error)?;
            let detail = if let Some(fault) = cause.downcast_ref::<std::num::ParseIntError>() {
                say!("error-not-whole", zero = *fault.kind() == std::num::IntErrorKind::Zero)
            } else if let Some(message) = cause.downcast_ref::<epeire_text::Message>() {
                text().say(message)
            } else {
                cause.to_string()
            };
            say!("usage-bad-value", argument = argument?, value = value?, detail = detail)
        }
        ErrorKind::ArgumentConflict => match (argument?, part(ContextKind::PriorArg)?) {
            (argument, other) if argument == other => say!("usage-repeated", argument = argument),
            (argument, other) => say!("usage-conflict", argument = argument, other = other),
        },
        _ => return None,
    };
    let suggestion =
        [ContextKind::SuggestedArg, ContextKind::SuggestedSubcommand, ContextKind::SuggestedValue]
            .into_iter()
            .find_map(part);
    Some(
        suggestion.map_or(message.clone(), |nearest| {
            format!("{message} {}", say!("did-you-mean", nearest = nearest))
        }),
    )
}
