//! The state of the list of pages, as its address holds it.

use epeire_app::filters::columns_named;
use epeire_app::pages::{COLUMNS, Column, Selection};
use url::Url;

use crate::context::RequestContext;
use crate::reply::Result;
use crate::views::filters;

/// Those that are not named after a column.
pub const OTHER_FILTERS: [&str; 4] = ["q", "in", "check", "severity"];

pub fn selection(context: &RequestContext, origin: &Url) -> Result<Selection> {
    let conditions = filters::conditions(context, COLUMNS, origin)?;
    let sort = context.params.get("sort");
    let owned = |name| context.params.get(name).map(str::to_owned);
    Ok(Selection {
        conditions,
        words: owned("q"),
        folder: owned("in"),
        check: filters::known_check(context)?,
        severity: context.parsed("severity")?,
        sort: sort
            .map(|name| {
                Column::named(name.trim_start_matches('-')).ok_or_else(|| context.bad_value("sort", name))
            })
            .transpose()?,
        is_descending: sort.is_some_and(|name| name.starts_with('-')),
    })
}

/// The URL comes first. Unless they are chosen, those that are filtered or sorted on are added to the usual ones.
pub fn columns(
    context: &RequestContext,
    selection: &Selection,
    site: &crate::site::Site,
) -> Result<Vec<&'static Column>> {
    let chosen =
        context.params.given().filter(|(name, _)| *name == "columns").flat_map(|(_, names)| names.split(','));
    let mut names: Vec<&str> = chosen.collect();
    if names.is_empty() {
        names = site.usual_columns(selection)?;
    }
    columns_named(names).map_err(|name| context.bad_value("columns", name))
}
